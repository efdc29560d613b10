import { Examiner } from "@pats/api/features/exam/examiner";
import type { Panel } from "@pats/api/features/turn/panel";
import { readEnvironment } from "@pats/api/platform/environment";
import { createProviders } from "@pats/api/platform/providers/create-providers";
import { loadSite } from "@pats/api/platform/site/load-site";
import type { Site } from "@pats/core/site";

/** A site and its models, for a command. It uses the exam results that are known, and starts no exam. */
export async function openPanel(siteDir: string): Promise<Panel & { site: Site; examiner: Examiner }> {
  const env = await readEnvironment(siteDir);
  const { site } = await loadSite(siteDir, env, console.error);
  const examiner = new Examiner({ siteDir, deadlineMs: () => env.PATS_DEADLINE_MS });
  return {
    site,
    examiner,
    providers: await createProviders(env),
    deadlineMs: env.PATS_DEADLINE_MS,
    mayReview: (provider, config) => examiner.standing(provider, config).state === "passed",
  };
}
