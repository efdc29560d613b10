import type { Failure } from "@pats/core/adjudicator";
import type { Evidence } from "@pats/core/notes";
import type { Block, Comparison, Exchange, GateName, Outcome, Reply, Withholding } from "@pats/core/turn";
import type { ProviderFault } from "../../platform/providers/faults.ts";

/** A rejected or withheld candidate as the owner sees it. It holds its evidence as it stood, because notes change. */
export interface BlockedDraft {
  readonly sentences: readonly { readonly text: string | null; readonly evidence: readonly Evidence[] }[];
  readonly failures: readonly Failure[];
  /** The start of the output, when it was not a candidate at all. */
  readonly raw?: string;
}

/** One provider's part in a turn: a row of `Attempt`. */
export interface Attempt {
  readonly provider: string;
  readonly model: string;
  readonly status: "admitted" | "rejected" | "failed" | "cancelled";
  readonly won: boolean;
  readonly fault?: ProviderFault;
  readonly gates: readonly GateName[];
  /** For the winner, why its wording was not shown. */
  readonly withheld?: Withholding | undefined;
  readonly blocked?: BlockedDraft | undefined;
  /** Sentences shown in its wording, and those shown as quotations. */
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
  /** The posting that was pasted in it, beside the notes. */
  readonly comparison?: Comparison;
  /** The voice lines that it used. */
  readonly lines: readonly string[];
  /** The topic that it declined. */
  readonly boundary?: string | undefined;
  /** The visitor left an address, or was invited to. */
  readonly addressDealtWith?: boolean;
}

export interface Turn {
  readonly reply: Reply;
  /** The answer of `reply`, as blocks. */
  readonly blocks: Block[];
  readonly outcome: Outcome;
  readonly memory: TurnMemory;
  readonly attempts: readonly Attempt[];
  /** What the notes left open, without contact details. */
  readonly gaps: readonly string[];
  /** What the notes lack by name, in the visitor's words, where that is the subject of its gap. */
  readonly missing: readonly string[];
  readonly cached: boolean;
  readonly costUsd: number;
}
