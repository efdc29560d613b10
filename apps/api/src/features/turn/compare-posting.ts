import {
  type AdmittedRows,
  adjudicateRows,
  findingOf,
  postingPrefixes,
  rowsReviewSchema,
  rowsSchema,
  searchPosting,
  withRows,
} from "@pats/core/posting";
import type { Owner } from "@pats/core/site";
import { memoize } from "@pats/core/text";
import type { Posting } from "@pats/core/turn";
import type { Prompt } from "../../platform/providers/vendor.ts";
import { isWorded } from "./ask-models.ts";
import { toAttempt } from "./attempt.ts";
import { type Consulted, unpaid } from "./consult.ts";
import { type Briefing, briefingOf, type Inquiry } from "./inquiry.ts";
import { type Panel, reviewerOf } from "./panel.ts";
import { race } from "./race.ts";

/** A model's allowance for each row, about twice what one takes. */
const ROW_TOKENS = { draft: 60, review: 25 };
/** Each this many requirements add a question's deadline to a posting's. */
const ROWS_PER_DEADLINE = 20;
/** The end of the deadline, in which a draft that cites nothing no longer waits for a better one. */
const REVIEW_SHARE = 0.3;

const prefixesOf = memoize((briefing: Briefing) =>
  memoize((owner: Owner) => postingPrefixes(briefing.passages, owner)),
);

type Occasion = Pick<Inquiry, "site" | "today">;

/** The posting goes as JSON, so that none of it can pose as anything else. With `rows` this is the call to review them. */
export function postingPrompt(occasion: Occasion, { requirements }: Posting, rows?: AdmittedRows["rows"]): Prompt {
  const job = rows ? "review" : "draft";
  const asked = requirements.map(({ text }, at) => ({ n: at + 1, requirement: text }));
  const record = rows ? { rows: rows.map((row) => ({ ...asked[row.n - 1], ...row })) } : { requirements: asked };
  return {
    prefix: prefixesOf(briefingOf(occasion))(occasion.site.config.owner)[job],
    tone: "",
    messages: [{ role: "user", content: JSON.stringify(record) }],
    schema: rows ? rowsReviewSchema : rowsSchema,
    maxTokens: ROW_TOKENS[job] * (requirements.length + 2),
  };
}

/** The most that the drafts and the review should cost, in US dollars. */
function ceilingOf(panel: Panel, occasion: Occasion, posting: Posting): number {
  const ceilings = (rows?: AdmittedRows["rows"]): number[] =>
    panel.providers.map((provider) => provider.ceiling(postingPrompt(occasion, posting, rows), occasion.site.config));
  const fullest = posting.requirements.map((_, at) => ({ n: at + 1, evidence: Array<string>(3).fill("abc123") }));
  return ceilings().reduce((sum, usd) => sum + usd, isWorded(panel, occasion) ? Math.max(...ceilings(fullest)) : 0);
}

/** A posting beside the notes: the models' rows as far as a reviewer confirms them, or else what a search finds. */
export async function comparePosting(panel: Panel, occasion: Occasion, posting: Posting): Promise<Consulted> {
  const { config, manifest, policy } = occasion.site;
  const searched = searchPosting(posting, manifest, occasion.today);
  if (panel.providers.length === 0) return unpaid(findingOf(searched));
  const ceiling = ceilingOf(panel, occasion, posting);
  if ((await panel.purse?.reserve(ceiling)) === false) return unpaid(findingOf(searched));

  const { passages: evidence, factOf } = briefingOf(occasion);
  const { length } = posting.requirements;
  const deadlineMs = panel.deadlineMs * (1 + length / ROWS_PER_DEADLINE);
  const { runners, winner, deadline, end } = await race<AdmittedRows>(panel.providers, {
    prompt: postingPrompt(occasion, posting),
    config,
    deadlineMs,
    reviewMs: deadlineMs * REVIEW_SHARE,
    judge: (output) => adjudicateRows(output, length, { evidence, question: "", owner: config.owner, policy }),
  });
  const claims = winner?.verdict.rows.filter(({ status }) => status) ?? [];
  const isReviewable = winner && claims.length > 0 && config.wording === "reviewed" && !deadline.aborted;
  const reviewer = isReviewable ? reviewerOf(winner.runner.provider, panel, config) : undefined;
  const result = await reviewer?.call(postingPrompt(occasion, posting, claims), config, deadline);
  end();

  const attempts = runners.map((runner) => ({
    ...toAttempt(runner, config, evidence),
    won: runner === winner?.runner,
  }));
  const costUsd = attempts.reduce((sum, attempt) => sum + attempt.costUsd, result?.costUsd ?? 0);
  await panel.purse?.settle(ceiling, costUsd);
  const review = result && "output" in result ? result.output : undefined;
  const comparison = winner ? withRows(searched, winner.verdict, review, factOf) : searched;
  return { finding: findingOf(comparison), attempts, costUsd, cached: false };
}
