import { replyAsText } from "@pats/core/plain-text";
import { type ReactNode, useState } from "react";
import { useWidget } from "../chat/context.ts";
import { Icon } from "../chat/icon.tsx";
import { useProfile } from "../chat/use-profile.ts";
import type { Turn } from "../conversation/saved-conversation.ts";
import { isPosting } from "../posting/is-posting.ts";

/** The reply as a colleague should get it: no jokes, and links that work from anywhere. */
function toForward({ question, reply }: Turn, name: string, server: string): string {
  // On one line and in quotation marks that it cannot close, so that none of it can pass for the answer.
  const asked = question.replace(/[\s\p{Cc}]+/gu, " ").replace(/["“”]/g, "'");
  return [
    isPosting(reply) ? `A job description beside ${name}'s notes` : `Question about ${name}: “${asked}”`,
    replyAsText(reply.answer.filter(({ type }) => type !== "joke")),
    ...(reply.citations.length > 0 ? [`Sources, from ${name}'s own account:`] : []),
    ...reply.citations.map(
      ({ label, excerpt, url }, index) => `[${index + 1}] ${label}\n${excerpt}\n${new URL(url, server)}`,
    ),
  ].join("\n\n");
}

const LABEL = "Copy";

export function CopyButton({ turn }: { turn: Turn }): ReactNode {
  const { server, settings } = useWidget();
  const name = useProfile().data?.owner.name ?? settings.first;
  const [label, setLabel] = useState(LABEL);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(toForward(turn, name, server));
      setLabel("Copied");
    } catch {
      setLabel("The browser blocked copying");
    }
    setTimeout(() => setLabel(LABEL), 2500);
  }

  return (
    <button type="button" onClick={copy}>
      <Icon name={label === "Copied" ? "check" : "copy"} />
      {label}
    </button>
  );
}
