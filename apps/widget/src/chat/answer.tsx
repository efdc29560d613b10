import { type Block, parseAnswer } from "@pats/client";
import { memo, type NamedExoticComponent, type ReactNode } from "react";
import { BlockView } from "./block-view.tsx";
import { CopyButton } from "./copy-button.tsx";
import type { Turn } from "./saved-conversation.ts";

const STANDING: Record<string, string> = { full: "Checked against the notes", partial: "Partly answered" };

/** Each requirement of a posting starts a section. Other replies have one, and their gap another. */
function toSections(blocks: readonly Block[]): Block[][] {
  const sections: Block[][] = [];
  for (const block of blocks) {
    if (sections.length === 0 || block.kind === "requirement" || block.kind === "gap") sections.push([]);
    sections.at(-1)?.push(block);
  }
  return sections;
}

export const Answer: NamedExoticComponent<{ turn: Turn }> = memo(({ turn }) => {
  const { answer, coverage, citations } = turn.reply;
  const view = (block: Block, index: number): ReactNode => (
    <BlockView key={index} block={block} citations={citations} />
  );
  return (
    <div className="answer">
      {toSections(parseAnswer(answer)).map(([head, ...rest], index) =>
        head?.kind === "requirement" ? (
          <div key={index} className="match">
            {view(head, 0)}
            <div>{rest.map(view)}</div>
          </div>
        ) : (
          head && [head, ...rest].map(view)
        ),
      )}
      {citations.length > 0 && (
        <div className="standing">
          <span className={coverage}>{STANDING[coverage]}</span>
          <CopyButton turn={turn} />
        </div>
      )}
    </div>
  );
});
