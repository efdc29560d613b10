import type { Block } from "@pats/core/turn";
import type { ReactNode } from "react";
import type { Turn } from "../conversation/saved-conversation.ts";
import { Trouble } from "../conversation/trouble.tsx";
import { useConversation } from "../conversation/use-conversation.ts";
import { Comparison } from "../posting/comparison.tsx";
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
      return <Comparison summary={block} turn={turn} />;
    case "requirement":
      // The summary's `Comparison` draws every row.
      return null;
  }
}
