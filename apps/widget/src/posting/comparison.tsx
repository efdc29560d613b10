import type { BlockOf, Citation } from "@pats/core/turn";
import type { ReactNode } from "react";
import type { Turn } from "../conversation/saved-conversation.ts";
import { useSources } from "../reply/use-sources.tsx";

function Row({ row, citations }: { row: BlockOf<"requirement">; citations: readonly Citation[] }): ReactNode {
  const { markers, card } = useSources(citations);
  return (
    <li className="requirement">
      <p>
        <b>{row.status}</b> “{row.text}”{markers(row.citations)}
      </p>
      {card}
    </li>
  );
}

/** A job description beside the notes: the verdict, then a row for each requirement. */
export function Comparison({ turn: { reply } }: { turn: Turn }): ReactNode {
  const summary = reply.answer.find((block) => block.type === "summary");
  return (
    <div className="comparison">
      {summary && <p>{summary.text}</p>}
      <ul>
        {reply.answer.map(
          (block, index) => block.type === "requirement" && <Row key={index} row={block} citations={reply.citations} />,
        )}
      </ul>
    </div>
  );
}
