import type { Block } from "@pats/core/turn";
import type { ReactNode } from "react";
import type { Turn } from "../conversation/saved-conversation.ts";
import { Trouble } from "../conversation/trouble.tsx";
import { useConversation } from "../conversation/use-conversation.ts";
import { Comparison } from "../posting/comparison.tsx";
import { isPostingBlock } from "../posting/is-posting.ts";
import { Contact } from "./contact.tsx";
import { Linked } from "./linked.tsx";
import { Quotation } from "./quotation.tsx";
import { Wording } from "./wording.tsx";

function Unavailable({ text, turn }: { text: string; turn: Turn }): ReactNode {
  const { ask, waiting } = useConversation();
  return (
    <Trouble disabled={waiting} onRemedy={() => ask(turn.question, turn)}>
      <Linked text={text} />
    </Trouble>
  );
}

export function BlockView({ block, turn }: { block: Block; turn: Turn }): ReactNode {
  const { citations } = turn.reply;
  switch (block.type) {
    case "answer":
      return <Wording block={block} citations={citations} />;
    case "quotation":
      return <Quotation block={block} citations={citations} />;
    case "line":
    case "joke":
      return (
        <p className={block.type}>
          <Linked text={block.text} />
        </p>
      );
    case "contact":
      return <Contact block={block} turn={turn} />;
    case "gap":
      return (
        <p className="gap">
          {block.missing && <b>{block.missing} </b>}
          <Linked text={block.text} />
        </p>
      );
    case "unavailable":
      return <Unavailable text={block.text} turn={turn} />;
    case "summary":
    case "requirement":
      // They are drawn together, where the first of them stands.
      return block === turn.reply.answer.find(isPostingBlock) && <Comparison turn={turn} />;
  }
}
