// biome-ignore-all lint/suspicious/noArrayIndexKey: a reply's parts never change places
import type { Block, BlockOf, QuotedPassage, RequirementStatus } from "@pats/core/turn";
import type { ReactNode } from "react";
import type { Label } from "../labels.ts";
import { Badge } from "../ui/badge.tsx";

const REQUIREMENTS: Record<RequirementStatus, Label> = {
  met: { label: "Met", tone: "good" },
  partly: { label: "Partly met", tone: "warn" },
  unmet: { label: "Not met", tone: "bad" },
  related: { label: "Related", tone: "info" },
  unknown: { label: "Not in the notes" },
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
  return (
    <div>
      <p className="meta">{intro}</p>
      <blockquote>
        <p>
          <strong>{heading.join(" › ")}</strong>
        </p>
        {passages.map((passage, index) => passage.role !== "rest" && <Passage key={index} {...passage} />)}
      </blockquote>
    </div>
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
    case "requirement":
      return (
        <p>
          <Badge {...REQUIREMENTS[block.status]} /> <Cited text={block.text} citations={block.citations} />
        </p>
      );
    default:
      return <p>{block.text}</p>;
  }
}
