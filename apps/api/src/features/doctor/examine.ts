import { SiteError } from "@pats/core/site";
import { readEnvironment } from "../../platform/environment.ts";
import { readFolder } from "../../platform/site/read-site.ts";
import { siteState, soundSite } from "../../platform/site/site-state.ts";
import type { Check } from "./check.ts";
import { checkDatabase } from "./check-database.ts";
import { checkEnvFiles } from "./check-env-files.ts";
import { checkKept } from "./check-kept.ts";
import { checkLaunch } from "./check-launch.ts";
import { checkMail } from "./check-mail.ts";
import { checkNotes } from "./check-notes.ts";
import { checkProviders } from "./check-providers.ts";
import { checkProxy } from "./check-proxy.ts";
import { checkPrompts, checkStarters } from "./check-questions.ts";

/** Takes a step that later checks need. A fault that the owner can mend becomes a failed check. */
async function* attempt<Value>(
  name: string,
  step: () => Value | Promise<Value>,
): AsyncGenerator<Check, Value | undefined> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof SiteError)) throw error;
    yield { name, status: "fail", summary: error.message };
  }
}

/** Checks each part of a site in turn. A fault stops only the checks that depend on it. */
export async function* examine(siteDir: string): AsyncGenerator<Check> {
  const env = yield* attempt("Environment", () => readEnvironment(siteDir));
  const { check, edits = [], closedQuestions = [], kept = [] } = await checkDatabase(siteDir);
  const state = siteState(await readFolder(siteDir), edits, { publicUrl: env?.PATS_PUBLIC_URL });
  if (state.configFault) yield { name: "Config", status: "fail", summary: state.configFault };
  if (state.configFault || !env) return;
  const { config } = state.site;
  yield {
    name: "Config",
    status: "ok",
    summary: `${config.owner.name} (${config.owner.pronouns}), ${config.owner.email}.`,
  };

  const unread = await checkEnvFiles(siteDir, env);
  if (unread) yield unread;

  yield check;
  const site = yield* attempt("Notes", () => soundSite(state));
  if (site) yield checkNotes(site);
  if (!state.ready)
    yield { name: "Set-up", status: "warn", summary: "Not finished, so visitors see nothing. Open the console." };
  for (const { message } of state.clashes) yield { name: "Edits", status: "warn", summary: message };

  yield* await checkProviders(siteDir, env, site);
  yield checkMail(env, config.owner.email);
  yield checkLaunch(config, env);
  yield checkProxy(config, env);

  if (!site) return;
  yield checkPrompts(site, env.PATS_DEADLINE_MS);
  if (kept.length > 0) yield checkKept(siteDir, env, site, kept);
  yield checkStarters(site, closedQuestions);
}
