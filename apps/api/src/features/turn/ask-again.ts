import type { Trial } from "@pats/client/contract";
import type { Site } from "@pats/core/site";
import type { Panel } from "./panel.ts";
import { rehearse } from "./rehearse.ts";
import type { Turn } from "./types.ts";

export interface AskedAgain extends Trial {
  /** The passages that the reply rests on. */
  readonly evidence: readonly string[];
}

function skipped({ attempts, cached, outcome }: Turn, { providers }: Panel): Trial["modelsSkipped"] {
  if (providers.length === 0 || cached) return null;
  if (attempts.some(({ status }) => status === "admitted" || status === "rejected")) return null;
  if (attempts.length > 0) return "unreachable";
  return outcome === "declined" || outcome === "smalltalk" ? null : "budget";
}

/** What a visitor would get for a question, and whether the models had their say in it. */
export async function askAgain(panel: Panel, site: Site, question: string): Promise<AskedAgain> {
  const turn = await rehearse({ ...panel, site }, question);
  const { reply, blocks, outcome, memory } = turn;
  const evidence = memory.exchange?.evidence ?? [];
  return { question, reply, blocks, outcome, modelsSkipped: skipped(turn, panel), evidence };
}

/** The search alone, which costs nothing. */
export const NO_MODELS: Panel = { providers: [], deadlineMs: 0 };
