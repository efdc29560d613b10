import type { Block, Reply } from "@pats/client";
import type { ReactNode } from "react";
import { Line } from "./line.tsx";
import { Linked } from "./linked.tsx";

/** Sets the heading apart from the words that lead into it. */
function Caption({ text }: { text?: string }): ReactNode {
  if (!text) return null;
  const [, before = text, heading, after] = /^([^“]*)“([^”]*)”(.*?):$/.exec(text) ?? [];
  return (
    <p className="caption">
      {before}
      <b>{heading}</b>
      {after}
    </p>
  );
}

export function BlockView({ block, citations }: { block: Block; citations: Reply["citations"] }): ReactNode {
  if (block.kind === "gap") {
    return (
      <div className="gap">
        <Caption text={block.caption} />
        <p>
          <Linked text={block.text} />
        </p>
      </div>
    );
  }
  if ("text" in block) {
    return (
      <p className={block.kind}>
        {block.kind === "requirement" && <small>Your posting says </small>}
        {block.text}
      </p>
    );
  }

  const lines = block.lines.map((spans, index) => <Line key={index} spans={spans} citations={citations} />);
  return (
    <div>
      <Caption text={block.caption} />
      {block.kind === "quotation" ? <blockquote>{lines}</blockquote> : lines}
    </div>
  );
}
