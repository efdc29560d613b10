import { memo, type NamedExoticComponent } from "react";
import type { Turn } from "../conversation/saved-conversation.ts";
import { BriefButton } from "../posting/brief-button.tsx";
import { BlockView } from "./block-view.tsx";
import { CopyButton } from "./copy-button.tsx";
import { PrintedSources } from "./printed-sources.tsx";
import { UnhelpfulButton } from "./unhelpful-button.tsx";

export const Answer: NamedExoticComponent<{ turn: Turn }> = memo(({ turn }) => {
  const { reply } = turn;
  return (
    <div className="answer">
      {reply.answer.map((block, index) => (
        <BlockView key={index} block={block} turn={turn} />
      ))}
      <PrintedSources reply={reply} />
      <div className="actions">
        <CopyButton turn={turn} />
        {reply.answer[0]?.type !== "summary" && <BriefButton turn={turn} />}
        <UnhelpfulButton turn={turn} />
      </div>
    </div>
  );
});
