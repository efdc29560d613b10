import type { Profile } from "@pats/client";
import type { ReactNode } from "react";
import { DialPanel } from "./dial-panel.tsx";
import { Icon } from "./icon.tsx";
import { Suggestions } from "./suggestions.tsx";
import type { Dials, MoveDial } from "./use-dials.ts";

export type Drawer = "suggestions" | "dials" | "none";

interface Props {
  prompts: Profile["prompts"];
  dials: Dials;
  /** Until it has, the greeting offers the suggestions, which leaves room here for the dials' readings. */
  begun: boolean;
  open: Drawer;
  onOpen(drawer: Drawer): void;
  onMove: MoveDial;
  onPosting(): void;
}

/** The row above the text field, and the drawer that it opens. */
export function Tray({ prompts, dials, begun, open, onOpen, onMove, onPosting }: Props): ReactNode {
  const handle = (drawer: Drawer, label: ReactNode): ReactNode => (
    <button type="button" aria-expanded={open === drawer} onClick={() => onOpen(open === drawer ? "none" : drawer)}>
      {label}
      <Icon name="up" />
    </button>
  );
  const readings = (
    <span className="readings">
      Honesty <b>100</b> Humor <b>{dials.humor}</b> Conciseness <b>{dials.conciseness}</b>
    </span>
  );
  return (
    <>
      <div className="tray">
        {begun && prompts.length > 0 && handle("suggestions", "Suggestions")}
        {begun && (
          <button type="button" onClick={onPosting}>
            Paste a job description
          </button>
        )}
        {handle("dials", begun || open === "dials" ? "Dials" : readings)}
      </div>
      {open !== "none" && (
        <div className="drawer">
          {open === "dials" ? <DialPanel dials={dials} onMove={onMove} /> : <Suggestions prompts={prompts} />}
        </div>
      )}
    </>
  );
}
