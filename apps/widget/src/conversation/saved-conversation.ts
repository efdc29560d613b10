import type { BlockReply } from "@pats/core/turn";
import { recall, remember } from "../chat/memory.ts";

export interface Question {
  readonly question: string;
  /** Sent again on a retry, so that the server answers once. */
  readonly requestId: string;
}

export interface Turn extends Question {
  readonly reply: BlockReply;
  /** The server's conversation that answered it. */
  readonly token: string;
  /** The visitor has said so. */
  readonly unhelpful?: boolean;
}

export interface Conversation {
  /** The server's token. Absent until the first question. */
  readonly token?: string;
  /** A question stays here whether or not its reply ever comes. */
  readonly turns: readonly (Question | Turn)[];
  readonly draft: string;
}

export const EMPTY: Conversation = { turns: [], draft: "" };

export const isAnswered = (turn: Question | Turn): turn is Turn => "reply" in turn;

/** Long enough for a lunch break, and short enough that nobody is greeted by yesterday's chat. */
const KEEP_MS = 4 * 60 * 60 * 1000;

const keyFor = (server: string): string => `pats conversation ${server}`;

/** A tab that stayed open while the server was upgraded may hold replies as plain text. */
function withBlocks(turn: Question | Turn, token = ""): Question | Turn {
  if (!isAnswered(turn) || typeof turn.reply.answer !== "string") return turn;
  return { ...turn, token, reply: { ...turn.reply, answer: [{ type: "line", text: turn.reply.answer }] } };
}

export function restoreConversation(server: string): Conversation {
  const saved = recall<Conversation & { at: number }>("sessionStorage", keyFor(server));
  if (!saved || !(Date.now() - saved.at < KEEP_MS)) return EMPTY;
  const { token, turns, draft } = saved;
  return { token, draft, turns: turns.map((turn) => withBlocks(turn, token)) };
}

export function saveConversation(server: string, conversation: Conversation): void {
  remember("sessionStorage", keyFor(server), { ...conversation, at: Date.now() });
}
