import type { Site } from "@pats/core/site";
import type { Dials } from "@pats/core/turn";
import type { Panel } from "./panel.ts";
import { readMessage } from "./read-message.ts";
import { takeTurn } from "./take-turn.ts";
import type { Turn } from "./types.ts";

/** A conversation's first turn, with nothing stored or mailed. With no providers it is free. */
export async function rehearse(
  { site, ...panel }: Panel & { readonly site: Site },
  question: string,
  dials: Partial<Dials> = {},
): Promise<Turn & { readonly lead: boolean }> {
  const { lead, ...read } = readMessage(question, site);
  // No lead is stored, so the reply must not say that one was.
  const message = { ...read, lead: undefined };
  const input = { site, message, dials: { ...site.config.dials, ...dials }, earlier: [], seed: question.length };
  return { ...(await takeTurn(panel, input)), lead: lead !== undefined };
}
