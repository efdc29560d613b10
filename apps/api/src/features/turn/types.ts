import type { Failure, GateName } from "@pats/core/adjudicator";
import type { Evidence } from "@pats/core/notes";
import type { Exchange, Outcome, Reply } from "@pats/core/turn";
import type { ProviderFault } from "../../platform/providers/faults.ts";
import type { Provider } from "../../platform/providers/provider.ts";

/** A rejected candidate as the owner sees it. It holds its evidence as it stood, because notes change. */
export interface BlockedDraft {
  readonly sentences: readonly { readonly text: string | null; readonly evidence: readonly Evidence[] }[];
  readonly failures: readonly Failure[];
  /** The start of the output, when it was not a candidate at all. */
  readonly raw?: string;
}

/** One provider's part in a turn: a row of `Attempt`. */
export interface Attempt {
  readonly provider: Provider["name"];
  readonly model: string;
  readonly status: "admitted" | "rejected" | "failed" | "cancelled";
  readonly won: boolean;
  readonly fault?: ProviderFault;
  readonly gates: readonly GateName[];
  readonly blocked?: BlockedDraft;
  readonly proved: number;
  readonly quoted: number;
  readonly latencyMs: number;
  readonly costUsd: number;
  readonly inputTokens: number;
  readonly cachedTokens: number;
  readonly outputTokens: number;
}

/** What later turns need from this one. */
export interface TurnMemory {
  /** Absent when no question was put to the notes. */
  readonly exchange?: Exchange;
  /** The voice lines that it used. */
  readonly lines: readonly string[];
}

export interface Turn {
  readonly reply: Reply;
  readonly outcome: Outcome;
  readonly memory: TurnMemory;
  readonly attempts: readonly Attempt[];
  /** What the notes left open, without contact details. */
  readonly gaps: readonly string[];
  readonly cached: boolean;
  readonly costUsd: number;
}
