import { assembleSite, SiteError } from "@pats/core/site";
import { readEnvironment } from "../../platform/environment.ts";
import { readSite } from "../../platform/site/read-site.ts";
import type { Check } from "./check.ts";
import { checkDatabase } from "./check-database.ts";
import { checkEnvFiles } from "./check-env-files.ts";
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
  const source = yield* attempt("Config", () => readSite(siteDir));
  const env = yield* attempt("Environment", () => readEnvironment(siteDir));
  if (!source || !env) return;
  const { config } = source;
  yield {
    name: "Config",
    status: "ok",
    summary: `${config.owner.name} (${config.owner.pronouns}), ${config.owner.email}.`,
  };

  const unread = await checkEnvFiles(siteDir, env);
  if (unread) yield unread;

  const { check, additions } = await checkDatabase(siteDir);
  yield check;
  const site = yield* attempt("Notes", () => assembleSite(source, additions));
  if (site) yield checkNotes(site);

  yield* await checkProviders(env, site);
  yield checkMail(env, config.owner.email);
  yield checkLaunch(config, env);
  yield checkProxy(config);

  if (!site) return;
  yield checkPrompts(site, env.PATS_DEADLINE_MS);
  yield checkStarters(site, additions?.closedQuestions ?? []);
}
