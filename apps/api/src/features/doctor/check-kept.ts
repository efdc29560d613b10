import type { Site } from "@pats/core/site";
import type { Check as StoredCheck } from "../../generated/client.ts";
import { counted } from "../../platform/counted.ts";
import type { Environment } from "../../platform/environment.ts";
import { createProviders } from "../../platform/providers/create-providers.ts";
import { Examiner } from "../exam/examiner.ts";
import { askAgain } from "../turn/ask-again.ts";
import type { Panel } from "../turn/panel.ts";
import type { Check } from "./check.ts";
import { SHORTFALLS } from "./check-questions.ts";

/** Asks each question that the owner kept as a visitor would, with the models if there are any. */
export async function checkKept(siteDir: string, env: Environment, site: Site, kept: StoredCheck[]): Promise<Check> {
  const name = "Checks";
  const examiner = new Examiner({ siteDir, deadlineMs: () => env.PATS_DEADLINE_MS });
  const panel: Panel = {
    providers: await createProviders(env),
    deadlineMs: env.PATS_DEADLINE_MS,
    mayReview: (provider, config) => examiner.standing(provider, config).state === "passed",
  };
  const details: string[] = [];
  for (const { question, answeredAt } of kept) {
    const { outcome, modelsSkipped } = await askAgain(panel, site, question);
    if (modelsSkipped) return { name, status: "warn", summary: "Not asked. The models could not be reached." };
    if (outcome !== "full")
      details.push(`${question} (${answeredAt ? "was answered, now " : ""}${SHORTFALLS[outcome]})`);
  }
  const summary = `${kept.length - details.length} of ${counted(kept.length, "kept question")} answered in full.`;
  if (details.length === 0) return { name, status: "ok", summary };
  return { name, status: "warn", summary: `${summary} The rest:`, details };
}
