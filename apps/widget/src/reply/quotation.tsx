import type { BlockOf, Citation, QuotedPassage } from "@pats/core/turn";
import { type ReactNode, useState } from "react";
import { Icon } from "../chat/icon.tsx";
import { useSources } from "./use-sources.tsx";

function highlighted(text: string, [sentence, ...others]: readonly string[]): ReactNode {
  if (!sentence) return text;
  const at = text.indexOf(sentence);
  if (at < 0) return highlighted(text, others);
  return (
    <>
      {highlighted(text.slice(0, at), others)}
      <mark>{sentence}</mark>
      {highlighted(text.slice(at + sentence.length), others)}
    </>
  );
}

function Passage({ passage, citations }: { passage: QuotedPassage; citations: readonly Citation[] }): ReactNode {
  const { text, kind, depth, role, citation, highlights = [] } = passage;
  const { markers, card } = useSources(citations, true);
  return (
    <div>
      <p className={`${kind} ${role}`} dir="auto" style={{ marginInlineStart: depth * 16 }}>
        {highlighted(text, highlights)}
        {citation !== undefined && markers([citation])}
      </p>
      {card}
    </div>
  );
}

/** The owner's words under their heading, which can reverse their meaning and so is set larger than they are. */
export function Quotation({
  block,
  citations,
}: {
  block: BlockOf<"quotation">;
  citations: readonly Citation[];
}): ReactNode {
  const { intro, heading, passages, related } = block;
  const [whole, setWhole] = useState(false);
  const outer = passages.filter(({ above }) => above);
  const draw = (passage: QuotedPassage, index: number): ReactNode =>
    (whole || passage.role !== "rest") && <Passage key={index} passage={passage} citations={citations} />;
  return (
    <div className={related ? "quotation related" : "quotation"}>
      <p className="intro">{intro}</p>
      <blockquote>
        <p className="heading" dir="auto">
          {heading.join(" › ")}
        </p>
        {passages.filter(({ above }) => !above).map(draw)}
        {passages.some(({ role }) => role === "rest") && (
          <button type="button" className="unfold" aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? "Show less" : "Show the whole section"}
            <Icon name="up" />
          </button>
        )}
      </blockquote>
      {outer.length > 0 && (
        <>
          <p className="above">Above that heading</p>
          <blockquote>{outer.map(draw)}</blockquote>
        </>
      )}
    </div>
  );
}
