// biome-ignore-all lint/suspicious/noArrayIndexKey: a reply's parts never change places
import "./transcript.css";
import type { Reply } from "@pats/client";
import type { Block } from "@pats/core/turn";
import type { ReactNode } from "react";
import { AnswerBlock } from "./answer-block.tsx";

interface Props {
  /** The reply as plain text, shown where there are no `blocks`. */
  answer: string;
  blocks?: readonly Block[] | null;
  citations?: Reply["citations"];
}

/** A reply as its visitor read it. */
export function Answer({ answer, blocks, citations = [] }: Props): ReactNode {
  return (
    <div className="answer">
      {blocks?.map((block, index) => <AnswerBlock key={index} block={block} />) ?? <p className="as-typed">{answer}</p>}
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
