import type { Manifest } from "../notes/index.ts";
import type { SiteConfig } from "../site/config.ts";
import type { Dials } from "../turn/types.ts";
import type { Voice } from "../voice/index.ts";

export interface ReplyContext {
  readonly config: SiteConfig;
  readonly manifest: Manifest;
  readonly voice: Voice;
  readonly dials: Dials;
  readonly question: string;
  /** Part of the message was a boundary. */
  readonly declinedPart: boolean;
  /** The message was a posting, and asked something else too. */
  readonly unansweredPart: boolean;
  /** The message held the visitor's contact details. */
  readonly detailsLeft: boolean;
  /** The `lines` of the conversation's earlier replies, oldest first. */
  readonly usedLines: readonly string[];
  /** An integer that picks among lines that suit equally well. */
  readonly seed: number;
  /** What citation urls start with. Empty for relative ones. */
  readonly origin: string;
}
