import type { SiteConfig } from "@pats/core/site";
import type { Finding } from "@pats/core/turn";
import type { Provider } from "../../platform/providers/provider.ts";
import type { Purse } from "../limits/budget.ts";

/** Findings that outlive the process. `basis` names the notes, config and models that they were made from. */
export interface KeptAnswers {
  read(basis: string, key: string): Promise<Finding | undefined>;
  write(basis: string, key: string, finding: Finding): Promise<void>;
}

/** Who answers, and within what. */
export interface Panel {
  readonly providers: readonly Provider[];
  /** For the drafts and the review together. */
  readonly deadlineMs: number;
  /** Whether a model has passed the exam. Without it, none has. */
  mayReview?(provider: Provider, config: SiteConfig): boolean;
  /** Without it there is no budget. */
  readonly purse?: Purse;
  readonly kept?: KeptAnswers;
  now?(): Date;
}

/** Who checks a provider's wording: another vendor's model or, with one key, its own. Undefined if that model may not. */
export function reviewerOf(drafter: Provider, panel: Panel, config: SiteConfig): Provider | undefined {
  const others = panel.providers.filter((provider) => provider !== drafter);
  return (others.length > 0 ? others : [drafter]).find((provider) => panel.mayReview?.(provider, config));
}
