import type { Posting } from "@pats/core/posting";
import type { Site, SiteConfig } from "@pats/core/site";
import type { DialStop, Exchange } from "@pats/core/turn";
import type { ProviderFault } from "./faults.ts";

/** What a provider is asked. It holds no contact details. */
export interface Brief {
  readonly site: Site;
  readonly question: string;
  readonly history: readonly Exchange[];
  readonly conciseness: DialStop;
  /** Set when the message is a job description. */
  readonly posting?: Posting | undefined;
}

export interface Usage {
  /** All of them, cached or not. */
  readonly inputTokens: number;
  readonly cachedTokens: number;
  readonly cacheWriteTokens: number;
  readonly outputTokens: number;
}

/** An unchecked candidate, or why there is none. `costUsd` is absent when the bill is unknown. */
export type Draft = ({ readonly candidate: unknown } | { readonly fault: ProviderFault }) & {
  readonly usage?: Usage | undefined;
  readonly costUsd?: number | undefined;
};

export interface Provider {
  readonly name: "anthropic" | "openai" | "notes";
  model(config: SiteConfig): string;
  /** The most that a draft should cost, in US dollars. */
  ceiling(brief: Brief): number;
  draft(brief: Brief, signal: AbortSignal): Promise<Draft>;
}
