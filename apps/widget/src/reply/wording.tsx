import type { BlockOf, Citation } from "@pats/core/turn";
import { Fragment, type ReactNode } from "react";
import { useWidget } from "../chat/context.ts";
import { useSources } from "./use-sources.tsx";

interface Props {
  block: BlockOf<"answer">;
  citations: readonly Citation[];
}

function Sentences({ block: { sentences }, citations }: Props): ReactNode {
  const { markers, card } = useSources(citations);
  return (
    <>
      <p dir="auto">
        {sentences.map(({ text, citations: cited }, index) => (
          <Fragment key={index}>
            {text}
            {markers(cited)}{" "}
          </Fragment>
        ))}
      </p>
      {card}
    </>
  );
}

/** The assistant's wording. It is never set in the serif, or behind the rule, that mark the owner's. */
export function Wording({ block, citations }: Props): ReactNode {
  const { first } = useWidget().settings;
  return (
    <div className="wording">
      <p className="intro">In my words, from {first}'s notes</p>
      {block.layout === "prose" ? (
        <Sentences block={block} citations={citations} />
      ) : (
        <ul>
          {block.sentences.map((sentence, index) => (
            <li key={index}>
              <Sentences block={{ ...block, sentences: [sentence] }} citations={citations} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
