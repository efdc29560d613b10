import { type Admitted, adjudicate } from "@pats/core/adjudicator";
import type { Review } from "@pats/core/review";
import type { Finding, Withholding } from "@pats/core/turn";
import type { Provider } from "../../platform/providers/provider.ts";
import { readReview } from "../exam/review-call.ts";
import { blockedDraft, toAttempt } from "./attempt.ts";
import { briefingOf, type Inquiry } from "./inquiry.ts";
import { type Panel, reviewerOf } from "./panel.ts";
import { draftPrompt, reviewOfDraft } from "./prompts.ts";
import { race } from "./race.ts";
import { toFinding } from "./to-finding.ts";
import type { Attempt } from "./types.ts";

/** The most that is set aside for the review at the end of the deadline, and its largest share of it. */
const REVIEW_MS = 2000;
const REVIEW_SHARE = 0.25;

export interface Round {
  /** Absent when no draft arrived. */
  readonly finding: Finding | undefined;
  readonly attempts: readonly Attempt[];
  /** The drafts and the review together, in US dollars. */
  readonly costUsd: number;
}

interface Reviewed {
  readonly review?: Review | undefined;
  readonly withheld?: Withholding | undefined;
  readonly costUsd?: number;
}

/** Whether any model's wording could be shown. If not, the models are asked only to choose passages. */
export const isWorded = (panel: Panel, { site: { config } }: Pick<Inquiry, "site">): boolean =>
  config.wording === "reviewed" && panel.providers.filter((each) => reviewerOf(each, panel, config)).length > 0;

/** The most that `askModels` should cost, in US dollars. */
export function ceilingOf(panel: Panel, inquiry: Inquiry): number {
  const { config } = inquiry.site;
  const worded = isWorded(panel, inquiry);
  const drafts = panel.providers.map((provider) => provider.ceiling(draftPrompt(inquiry, worded), config));
  const reviews = worded ? panel.providers.map((provider) => provider.ceiling(reviewOfDraft(inquiry), config)) : [];
  return drafts.reduce((sum, usd) => sum + usd, Math.max(0, ...reviews));
}

async function review(
  drafter: Provider,
  verdict: Admitted,
  panel: Panel,
  inquiry: Inquiry,
  deadline: AbortSignal,
): Promise<Reviewed> {
  const { config } = inquiry.site;
  if (verdict.wording.statements.length === 0) return {};
  if (config.wording === "quotes") return { withheld: "quotes-only" };
  const reviewer = reviewerOf(drafter, panel, config);
  if (!reviewer) return { withheld: "no-reviewer" };
  if (deadline.aborted) return { withheld: "review-failed" };

  const result = await reviewer.call(reviewOfDraft(inquiry, verdict.wording), config, deadline);
  const found = readReview(result);
  const withheld = !found ? "review-failed" : found.supported ? undefined : "unsupported";
  return { review: found, withheld, costUsd: result.costUsd };
}

/** Draft, gate, review, else quote. This is the only way from a model's output to a visitor. */
export async function askModels(panel: Panel, inquiry: Inquiry): Promise<Round> {
  const { config, policy } = inquiry.site;
  const { passages: evidence } = briefingOf(inquiry);
  const worded = isWorded(panel, inquiry);
  const { runners, winner, deadline, end } = await race<Admitted>(panel.providers, {
    prompt: draftPrompt(inquiry, worded),
    config,
    deadlineMs: panel.deadlineMs,
    reviewMs: worded ? Math.min(REVIEW_MS, panel.deadlineMs * REVIEW_SHARE) : 0,
    judge: (output) => adjudicate(output, { evidence, question: inquiry.question, owner: config.owner, policy }),
  });
  const reviewed = winner ? await review(winner.runner.provider, winner.verdict, panel, inquiry, deadline) : {};
  end();

  const attempts = runners.map((runner): Attempt => {
    const attempt = toAttempt(runner, config, evidence);
    if (runner !== winner?.runner) return attempt;
    const { withheld } = reviewed;
    const { sentences, wording } = winner.verdict;
    const proved = withheld ? 0 : wording.statements.length;
    const output = runner.result && "output" in runner.result ? runner.result.output : undefined;
    const blocked = withheld && blockedDraft(output, [], evidence);
    return { ...attempt, won: true, proved, quoted: sentences.length - proved, withheld, blocked };
  });
  const wasBlocked = attempts.some(({ status }) => status === "rejected");
  return {
    finding: winner
      ? toFinding(winner.verdict, reviewed.review, inquiry)
      : wasBlocked
        ? { outcome: "blocked" }
        : undefined,
    attempts,
    costUsd: attempts.reduce((sum, { costUsd }) => sum + costUsd, reviewed.costUsd ?? 0),
  };
}
