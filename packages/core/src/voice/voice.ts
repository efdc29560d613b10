import type { DialStop } from "../turn/index.ts";
import type { Slot } from "./voice-extension.ts";

/** An approved line. Its text may hold `{first}`, `{name}` and, in a quotation's lead-in, `{heading}`. */
export interface Line {
  /** What a conversation remembers it by. */
  readonly key: string;
  readonly slot: Slot;
  readonly humor: DialStop;
  readonly joke: boolean;
  readonly text: string;
  /** It suits only a question with one of these phrases. Empty for a line that suits any. */
  readonly when: readonly string[];
}

/** Every line that a site's bot may say. */
export interface Voice {
  readonly lines: readonly Line[];
}
