import type { Reply, Span } from "@pats/client";
import { type ReactNode, useState } from "react";
import { Linked } from "./linked.tsx";
import { SourceCard } from "./source-card.tsx";

/** Text whose citation markers each open their passage beneath it. */
export function Line({ spans, citations }: { spans: readonly Span[]; citations: Reply["citations"] }): ReactNode {
  const [opened, setOpened] = useState<number>();
  const citation = opened === undefined ? undefined : citations[opened - 1];
  const toNode = (span: Span, index: number): ReactNode =>
    typeof span === "string" ? (
      <Linked key={index} text={span} />
    ) : (
      <span key={index} className="unbroken">
        <button
          type="button"
          className="marker"
          aria-label={`Source ${span}`}
          aria-expanded={span === opened}
          onClick={() => setOpened(span === opened ? undefined : span)}
        >
          {span}
        </button>
      </span>
    );
  return (
    <div>
      <p>{spans.map(toNode)}</p>
      {citation && <SourceCard key={opened} citation={citation} quotedInFull={spans[0] === citation.excerpt} />}
    </div>
  );
}
