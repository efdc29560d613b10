// biome-ignore-all lint/suspicious/noArrayIndexKey: a reply's parts never change places
import { listSentence } from "@pats/core/plain-text";
import type { Block, BlockOf, Look, QuotedPassage } from "@pats/core/turn";
import type { ReactNode } from "react";
import type { Tone } from "../labels.ts";
import { Badge } from "../ui/badge.tsx";

const TONES: Record<Look, Tone> = {
  met: "good",
  related: "info",
  partly: "warn",
  doubtful: "warn",
  unmet: "bad",
  unknown: "plain",
};

function Cited({ text, citations }: { text: string; citations: readonly number[] }): ReactNode {
  return (
    <>
      {text}
      {citations.map((index) => (
        <sup key={index}>[{index + 1}]</sup>
      ))}{" "}
    </>
  );
}

function Passage({ text, kind, depth, role, citation }: QuotedPassage): ReactNode {
  return (
    <p className={role === "context" ? "soft" : undefined} style={{ marginLeft: `${depth}rem` }}>
      {kind === "item" && "• "}
      <Cited text={text} citations={citation === undefined ? [] : [citation]} />
    </p>
  );
}

function Quotation({ intro, heading, passages }: BlockOf<"quotation">): ReactNode {
  const outer = passages.filter(({ above }) => above);
  const draw = (passage: QuotedPassage, index: number): ReactNode =>
    passage.role !== "rest" && <Passage key={index} {...passage} />;
  return (
    <div>
      <p className="meta">{intro}</p>
      <blockquote>
        <p>
          <strong>{heading.join(" › ")}</strong>
        </p>
        {passages.filter(({ above }) => !above).map(draw)}
      </blockquote>
      {outer.length > 0 && (
        <>
          <p className="meta">Above that heading</p>
          <blockquote>{outer.map(draw)}</blockquote>
        </>
      )}
    </div>
  );
}

function Requirement({ text, look, label, note, quotations }: BlockOf<"requirement">): ReactNode {
  const title = (
    <>
      <Badge label={label} tone={TONES[look]} /> “{text}”
    </>
  );
  if (quotations.length === 0) return <p>{title}</p>;
  return (
    <details>
      <summary>{title}</summary>
      {note && <p className="meta">{note}</p>}
      {quotations.map((quotation, index) => (
        <Quotation key={index} {...quotation} />
      ))}
    </details>
  );
}

export function AnswerBlock({ block }: { block: Block }): ReactNode {
  switch (block.type) {
    case "answer": {
      const sentences = block.sentences.map((sentence, index) => <Cited key={index} {...sentence} />);
      if (block.layout === "prose") return <p>{sentences}</p>;
      return sentences.map((sentence, index) => <p key={index}>• {sentence}</p>);
    }
    case "quotation":
      return <Quotation {...block} />;
    case "joke":
      return <em className="soft">{block.text}</em>;
    case "contact":
      return (
        <div>
          <p>{block.text}</p>
          <p className="meta">{[block.email, ...block.links.map(({ label }) => label)].join(" · ")}</p>
        </div>
      );
    case "gap":
      return <p>{[block.missing, block.text].filter(Boolean).join(" ")}</p>;
    case "summary":
      return (
        <div className="stack tight">
          {block.role && <p className="meta">“{block.role}”</p>}
          <strong>{block.text}</strong>
          {block.lists.map((list) => (
            <p key={list.look}>{listSentence(list)}</p>
          ))}
        </div>
      );
    case "requirement":
      return <Requirement {...block} />;
    default:
      return <p>{block.text}</p>;
  }
}
