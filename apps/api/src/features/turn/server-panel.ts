import type { Finding } from "@pats/core/turn";
import type { App } from "../../platform/app.ts";
import { asJson } from "../../platform/storage/storable.ts";
import { examinerOf } from "../exam/examiner-of.ts";
import { type Purse, purseOf } from "../limits/budget.ts";
import { ceilingOf } from "./ask-models.ts";
import { sampleInquiry } from "./inquiry.ts";
import type { KeptAnswers, Panel } from "./panel.ts";

function keptAnswers({ db: { prisma } }: App): KeptAnswers {
  return {
    async read(basis, key): Promise<Finding | undefined> {
      const row = await prisma.promptAnswer.findUnique({ where: { basis_key: { basis, key } } });
      return row?.finding as Finding | undefined;
    },
    async write(basis, key, finding): Promise<void> {
      await prisma.promptAnswer.deleteMany({ where: { basis: { not: basis } } });
      await prisma.promptAnswer.createMany({ data: { basis, key, finding: asJson(finding) }, skipDuplicates: true });
    },
  };
}

/** A running server's models, paid for from its budget. */
export function serverPanel(app: App, purse: Purse = purseOf(app)): Panel {
  return {
    providers: app.providers,
    deadlineMs: app.env.PATS_DEADLINE_MS,
    mayReview: (provider, config) => examinerOf(app).mayReview(provider, config),
    purse,
    kept: keptAnswers(app),
    now: app.now,
  };
}

/** Whether, with `spentUsd` gone, too little is left for the smallest turn, so that replies come from a search. */
export function isBudgetSpent(app: App, spentUsd: number): boolean {
  const site = app.site.current;
  const smallest = ceilingOf(serverPanel(app), sampleInquiry(site, app.now()));
  return smallest > 0 && spentUsd + smallest > site.config.dailyBudgetUsd;
}
