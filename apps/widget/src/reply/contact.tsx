import type { BlockOf } from "@pats/core/turn";
import { type ReactNode, useState } from "react";
import { useWidget } from "../chat/context.ts";
import { Icon } from "../chat/icon.tsx";
import type { Turn } from "../conversation/saved-conversation.ts";
import { useConversation } from "../conversation/use-conversation.ts";
import { Linked, OutLink } from "./linked.tsx";

const LEAVING = "Please pass on my email address: ";

/** The address goes as an ordinary message, so the visitor sees exactly what was sent and is told that it was saved. */
function LeaveAddress(): ReactNode {
  const { first } = useWidget().settings;
  const { ask } = useConversation();
  const [address, setAddress] = useState("");
  return (
    <form
      className="leave"
      onSubmit={(event) => {
        event.preventDefault();
        ask(LEAVING + address);
      }}
    >
      <input
        type="email"
        required
        autoComplete="email"
        aria-label={`Your email, for ${first}`}
        placeholder="Your email"
        value={address}
        onChange={(event) => setAddress(event.target.value)}
      />
      <button type="submit">Pass it on</button>
    </form>
  );
}

export function Contact({ block: { text, email, links }, turn }: { block: BlockOf<"contact">; turn: Turn }): ReactNode {
  const { turns } = useConversation();
  const hasLeftOne = turns.some(({ question }) => question.startsWith(LEAVING));
  return (
    <div className="contact">
      {text && (
        <p>
          <Linked text={text} />
        </p>
      )}
      <p className="ways">
        <a href={`mailto:${email}`}>
          <Icon name="mail" />
          {email}
        </a>
        {links.map(({ label, url }) => (
          <OutLink key={url} url={url}>
            {label}
            <Icon name="link" />
          </OutLink>
        ))}
      </p>
      {turn === turns.at(-1) && !hasLeftOne && <LeaveAddress />}
    </div>
  );
}
