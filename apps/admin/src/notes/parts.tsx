// biome-ignore-all lint/suspicious/noArrayIndexKey: a switch keeps the focus as its part changes kind
import type { NotePart } from "@pats/client/contract";
import type { CSSProperties, ReactNode } from "react";
import { Badge } from "../ui/badge.tsx";
import { Switch } from "../ui/field.tsx";

interface Props {
  parts: readonly NotePart[];
  /** Undefined while the parts lag behind the text, when their lines may be wrong. */
  onSwitch: ((line: number, isPrivate: boolean) => void) | undefined;
}

/** A file as PATS reads it: each heading and passage, and each part that is kept back. */
export function Parts({ parts, onSwitch }: Props): ReactNode {
  if (parts.length === 0)
    return <p className="card-body soft">Nothing yet. Each paragraph that you write appears here.</p>;
  return (
    <ul aria-busy={!onSwitch}>
      {parts.map(({ kind, line, text, depth, notes }, n) => (
        <li
          key={n}
          className="row part"
          data-kind={kind}
          data-tone={kind === "private" ? "plain" : "warn"}
          style={{ "--depth": depth } as CSSProperties}
        >
          <div className="row-main">
            {text && <p className="part-text">{text}</p>}
            {notes.map((note) => (
              <p key={note} className="part-note">
                {note}
              </p>
            ))}
          </div>
          {kind === "withheld" ? (
            <Badge label="Withheld" tone="warn" />
          ) : (
            <Switch
              aria-label={`Private: ${text.slice(0, 60)}`}
              checked={kind === "private"}
              onChange={(isPrivate) => onSwitch?.(line, isPrivate)}
            >
              Private
            </Switch>
          )}
        </li>
      ))}
    </ul>
  );
}
