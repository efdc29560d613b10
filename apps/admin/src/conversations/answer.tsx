// biome-ignore-all lint/suspicious/noArrayIndexKey: a reply's parts never change places
import "./transcript.css";
import { type Block, parseAnswer, type Reply, type Span } from "@pats/client";
import type { ReactNode } from "react";

function Lines({ lines }: { lines: readonly Span[][] }): ReactNode {
  return lines.map((spans, line) => (
    <p key={line}>{spans.map((span, index) => (typeof span === "string" ? span : <sup key={index}>[{span}]</sup>))}</p>
  ));
}

function Body({ block }: { block: Block }): ReactNode {
  switch (block.kind) {
    case "text":
      return <Lines lines={block.lines} />;
    case "quotation":
      return (
        <blockquote>
          <Lines lines={block.lines} />
        </blockquote>
      );
    case "joke":
      return <em className="soft">{block.text}</em>;
    case "requirement":
      return <strong>Your posting says: “{block.text}”</strong>;
    default:
      return block.text;
  }
}

/** A reply as its visitor read it. */
export function Answer({ answer, citations = [] }: { answer: string; citations?: Reply["citations"] }): ReactNode {
  return (
    <div className="answer">
      {parseAnswer(answer).map((block, index) => (
        <div key={index}>
          {"caption" in block && block.caption && <p className="meta">{block.caption}</p>}
          <Body block={block} />
        </div>
      ))}
      {citations.length > 0 && (
        <ol className="citations meta" aria-label="Citations">
          {citations.map(({ label, url }, index) => (
            <li key={index}>
              [{index + 1}]{" "}
              {url ? (
                <a href={url} target="_blank" rel="noopener">
                  {label}
                </a>
              ) : (
                label
              )}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

export function Question({ text }: { text: string }): ReactNode {
  return (
    <p className="question as-typed">
      <span className="visually-hidden">Visitor: </span>
      <bdi>{text}</bdi>
    </p>
  );
}
