import type { App } from "../../platform/app.ts";
import { rehearse } from "./rehearse.ts";

const MESSAGES = [
  "What experience do you have of leading a team?",
  "We are hiring.\n\nRequirements\n- Three years of project work\n- Clear writing\n- Experience of leading a team",
];

/** Builds the search index and compiles the patterns, which the first visitor would otherwise wait for. It is free. */
export async function warmUp({ site, env }: App): Promise<void> {
  const free = { site: site.current, providers: [], deadlineMs: env.PATS_DEADLINE_MS };
  for (const message of MESSAGES) await rehearse(free, message);
}
