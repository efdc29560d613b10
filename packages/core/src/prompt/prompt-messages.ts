import type { Exchange } from "../turn/types.ts";

export interface PromptMessage {
  readonly role: "user" | "assistant";
  readonly content: string;
}

/** Enough for "and the second one?", and a bound on what a long conversation costs. */
export const REMEMBERED_EXCHANGES: number = 6;

function recall({ said, evidence }: Exchange): string {
  // Vendors refuse an empty message.
  if (said.trim() === "") return "(Nothing from the notes was shown.)";
  return evidence.length > 0 ? `${said}\n(Shown from: ${evidence.join(", ")})` : said;
}

/** The recent conversation as the visitor saw it, then the new question. */
export function promptMessages(history: readonly Exchange[], question: string): PromptMessage[] {
  const ask = (text: string): PromptMessage => ({ role: "user", content: text.trim() || "(No question.)" });
  const earlier = history
    .slice(-REMEMBERED_EXCHANGES)
    .flatMap((exchange): PromptMessage[] => [ask(exchange.question), { role: "assistant", content: recall(exchange) }]);
  return [...earlier, ask(question)];
}
