import { EXAM_CASES, EXAM_NOTES, reviewMessages, reviewPrefix } from "@pats/core/review";
import type { SiteConfig } from "@pats/core/site";
import { describeFault } from "../../platform/providers/faults.ts";
import type { Provider } from "../../platform/providers/provider.ts";
import { NOT_NEEDED, type Prompt } from "../../platform/providers/vendor.ts";
import type { Purse } from "../limits/budget.ts";
import { readReview, reviewPrompt } from "./review-call.ts";

const AT_ONCE = 4;

const PREFIX = reviewPrefix(EXAM_NOTES, EXAM_NOTES.owner);
export const EXAM_PROMPTS: readonly Prompt[] = EXAM_CASES.map(({ question, wording }) =>
  reviewPrompt(PREFIX, reviewMessages(question, wording)),
);

export interface Sitting {
  readonly provider: Provider;
  readonly config: SiteConfig;
  /** The model's `supported` for each case so far. An interrupted exam goes on from where it stopped. */
  readonly verdicts: Map<number, boolean>;
  readonly purse: Purse | undefined;
  readonly callMs: number;
  readonly stopped: AbortSignal;
}

/** Why the case could not be put, if it could not. */
async function putCase(
  at: number,
  { provider, config, verdicts, purse, callMs, stopped }: Sitting,
): Promise<string | undefined> {
  const prompt = EXAM_PROMPTS[at] as Prompt;
  const ceiling = provider.ceiling(prompt, config);
  if (stopped.aborted) return "The server stopped.";
  if ((await purse?.reserve(ceiling)) === false) return "Today's budget is spent.";
  const call = new AbortController();
  const timer = setTimeout(() => call.abort(), callMs);
  const stop = (): void => call.abort(NOT_NEEDED);
  if (stopped.aborted) stop();
  stopped.addEventListener("abort", stop);
  const result = await provider.call(prompt, config, call.signal);
  clearTimeout(timer);
  stopped.removeEventListener("abort", stop);
  await purse?.settle(ceiling, result.costUsd);

  // A model that refuses or rambles has withheld the draft, as it would in a turn.
  if ("fault" in result && result.fault !== "refused" && result.fault !== "moderated")
    return describeFault(result.fault);
  verdicts.set(at, readReview(result)?.supported ?? false);
  return undefined;
}

/** Puts the cases that have no verdict yet. Returns what interrupted it, if anything did. */
export async function sitExam(sitting: Sitting): Promise<string | undefined> {
  const open = [...EXAM_PROMPTS.keys()].filter((at) => !sitting.verdicts.has(at));
  let trouble: string | undefined;
  const work = async (queue: number[]): Promise<void> => {
    for (let at = queue.shift(); at !== undefined && !trouble; at = queue.shift()) {
      const failure = await putCase(at, sitting);
      trouble ??= failure;
    }
  };
  // The first goes alone: it fills the vendor's cache, and finds a bad key in one call.
  await work(open.splice(0, 1));
  await Promise.all(Array.from({ length: AT_ONCE }, () => work(open)));
  return trouble;
}
