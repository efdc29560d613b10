import { parseAnswer } from "@pats/client";
import { type ReactNode, useState } from "react";
import { useWidget } from "./context.ts";
import { Icon } from "./icon.tsx";
import { isPosting } from "./is-posting.ts";
import type { Turn } from "./saved-conversation.ts";
import { useProfile } from "./use-profile.ts";

/** The reply as a colleague should get it: no jokes, and links that work from anywhere. */
function toForward({ question, reply }: Turn, name: string, server: string): string {
  const blocks = parseAnswer(reply.answer);
  // On one line and in quotation marks that it cannot close, so that none of it can pass for the answer.
  const asked = question.replace(/[\s\p{Cc}]+/gu, " ").replace(/["“”]/g, "'");
  return [
    isPosting(reply) ? `A job description beside ${name}'s notes` : `Question about ${name}: “${asked}”`,
    ...reply.answer.split("\n\n").filter((_, index) => blocks[index]?.kind !== "joke"),
    `Sources, from ${name}'s own account:`,
    ...reply.citations.map(
      ({ label, excerpt, url }, index) => `[${index + 1}] ${label}\n${excerpt}\n${new URL(url, server)}`,
    ),
  ].join("\n\n");
}

const LABEL = "Copy with sources";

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
