import type { Reply } from "@pats/client";
import { recall, remember } from "./memory.ts";

export interface Question {
  readonly question: string;
  /** Sent again on a retry, so that the server answers once. */
  readonly requestId: string;
}

export interface Turn extends Question {
  readonly reply: Reply;
}

export interface Conversation {
  /** The server's token. Absent until the first question. */
  readonly token?: string;
  readonly turns: readonly Turn[];
  /** Sent, but without a reply so far. */
  readonly unanswered?: Question;
  readonly draft: string;
}

export const EMPTY: Conversation = { turns: [], draft: "" };

/** Long enough for a lunch break, and short enough that nobody is greeted by yesterday's chat. */
const KEEP_MS = 4 * 60 * 60 * 1000;

const keyFor = (server: string): string => `pats conversation ${server}`;

export function restoreConversation(server: string): Conversation {
  const saved = recall<Conversation & { at: number }>("sessionStorage", keyFor(server));
  if (!saved || !(Date.now() - saved.at < KEEP_MS)) return EMPTY;
  return { ...saved, draft: saved.draft || (saved.unanswered?.question ?? "") };
}

export function saveConversation(server: string, conversation: Conversation): void {
  remember("sessionStorage", keyFor(server), { ...conversation, at: Date.now() });
}
