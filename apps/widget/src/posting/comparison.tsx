import type { BlockOf, Citation, Look } from "@pats/core/turn";
import { Fragment, type ReactNode } from "react";
import { Icon } from "../chat/icon.tsx";
import type { Turn } from "../conversation/saved-conversation.ts";
import { Quotation } from "../reply/quotation.tsx";
import { BriefButton } from "./brief-button.tsx";

/** Each look has a shape of its own, so that none rests on colour. */
const MARKS: Record<Look, string> = {
  met: "M6 10.5l2.7 2.7L14 7.5",
  related: "M6.5 7.5h7M6.5 10h7M6.5 12.5h4",
  partly: "M6.5 10h7",
  doubtful: "M10 6v4.5M10 13.5v.2",
  unmet: "M7 7l6 6M13 7l-6 6",
  unknown: "",
};

function Mark({ look }: { look: Look }): ReactNode {
  return (
    <svg className={`mark is-${look}`} viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="8.5" />
      <path d={MARKS[look]} />
    </svg>
  );
}

function Row({ row, citations }: { row: BlockOf<"requirement">; citations: readonly Citation[] }): ReactNode {
  const { text, look, label, note, quotations } = row;
  const title = (
    <>
      <Mark look={look} />
      <span>
        <q dir="auto">{text}</q> <small className={`is-${look}`}>{label}</small>
      </span>
    </>
  );
  if (quotations.length === 0) return <p className="requirement title">{title}</p>;
  return (
    <details className="requirement">
      <summary className="title">
        {title}
        <Icon name="up" />
      </summary>
      {note && <p className="worked-out">{note}</p>}
      {quotations.map((block, index) => (
        <Quotation key={index} block={block} citations={citations} />
      ))}
    </details>
  );
}

function Verdict({
  summary: { role, text, tally, lists },
  turn,
}: {
  summary: BlockOf<"summary">;
  turn: Turn;
}): ReactNode {
  return (
    <div className="verdict">
      {role && (
        <q className="role" dir="auto">
          {role}
        </q>
      )}
      <b>{text}</b>
      <p className="tally" role="img" aria-label={tally.map(({ label, count }) => `${label}: ${count}`).join(", ")}>
        {tally.map(({ look, count }) => (
          <span key={look} className={`is-${look}`} style={{ flexGrow: count }} />
        ))}
      </p>
      {lists.map(({ look, label, names, more }) => (
        <p key={look} className="title">
          <Mark look={look} />
          <span>
            <b>{label}</b> {names.map((name) => `“${name}”`).join(", ")}
            {more > 0 && ` and ${more} more`}
          </span>
        </p>
      ))}
      <BriefButton turn={turn} />
    </div>
  );
}

/** A job description beside the notes: the verdict, then a row for each requirement. */
export function Comparison({ turn }: { turn: Turn }): ReactNode {
  const { answer, citations } = turn.reply;
  const summary = answer.find((block) => block.type === "summary");
  const rows = answer.filter((block) => block.type === "requirement");
  return (
    <div className="comparison">
      {summary && <Verdict summary={summary} turn={turn} />}
      {rows.map((row, index) => (
        <Fragment key={index}>
          {row.group !== rows[index - 1]?.group && <p className="group">{row.group}</p>}
          <Row row={row} citations={citations} />
        </Fragment>
      ))}
    </div>
  );
}
