import type { App } from "../../platform/app.ts";
import { DAY_MS } from "../../platform/storage/period.ts";
import { type Repeating, repeat } from "../../platform/storage/repeat.ts";
import { examinerOf } from "../exam/examiner-of.ts";
import { addPrompts, askDueChecks } from "./ask-checks.ts";

const EVERY_MS = 500;
/** With models, a run of edits is paid for once, after the last. */
const QUIET_MS = 60_000;
const FIRST_RETRY_MS = 15 * 60_000;

const isExamRunning = (app: App): boolean =>
  app.providers.some((provider) => examinerOf(app).standing(provider, app.site.current.config).state === "running");

/** Asks the checks again after the site or the models have changed. Between changes it leaves the database alone. */
export function watchChecks(app: App): Repeating {
  let seen: Pick<App, "providers"> & { readonly site?: unknown } = { providers: [] };
  let dueAt = Number.POSITIVE_INFINITY;
  let retryMs = FIRST_RETRY_MS;
  return repeat(
    async (stopping) => {
      const now = app.now().getTime();
      const { providers } = app;
      const site = app.site.current;
      if (site !== seen.site || providers !== seen.providers) {
        await addPrompts(app);
        seen = { site, providers };
        [dueAt, retryMs] = [now + (providers.length > 0 ? QUIET_MS : 0), FIRST_RETRY_MS];
      }
      if (now < dueAt || !app.site.state.ready || isExamRunning(app)) return;
      [dueAt, retryMs] = [now + retryMs, Math.min(DAY_MS, retryMs * 4)];
      if (await askDueChecks(app, stopping)) dueAt = Number.POSITIVE_INFINITY;
    },
    EVERY_MS,
    (err) => app.log.debug({ err }, "could not ask the checks"),
  );
}
