import { memoize } from "@pats/core/text";
import type { App } from "../../platform/app.ts";
import { purseOf } from "../limits/budget.ts";
import { Examiner } from "./examiner.ts";

/** A running server's examiner, paid for from its budget. */
export const examinerOf: (app: App) => Examiner = memoize(
  (app) =>
    new Examiner({ siteDir: app.siteDir, deadlineMs: () => app.env.PATS_DEADLINE_MS, purse: () => purseOf(app) }),
);

/** Starts the exam of each model that has no result, so that the first visitors need not get quotations. */
export function startExams(app: App): void {
  const { config } = app.site.current;
  if (config.wording === "reviewed") for (const provider of app.providers) examinerOf(app).mayReview(provider, config);
}
