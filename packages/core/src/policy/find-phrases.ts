import { foldText, memoize } from "../text/index.ts";
import type { PhraseList, Policy } from "./policy.ts";

export interface FoundPhrase {
  /** What an owner would call it, such as "a layoff story". */
  readonly kind: string;
  readonly phrase: string;
}

/** Folded text in which hyphens, emphasis marks and runs of space cannot break a phrase up. */
export function phraseText(text: string): string {
  return foldText(text).replace(/[\s*~-]+/g, " ");
}

// An edge needs a word boundary only where the phrase itself has a letter or digit there.
const EDGE = "(?:(?<![a-z\\d])|(?![a-z\\d]))";

const compile = memoize((list: PhraseList) =>
  Object.entries(list)
    .filter(([, patterns]) => patterns.length > 0)
    .map(([kind, patterns]) => ({ kind, pattern: new RegExp(`${EDGE}(?:${patterns.join("|")})${EDGE}`, "g") })),
);

const bannedList = memoize((policy: Policy): PhraseList => {
  const literals = policy.sitePhrases.map((phrase) => phraseText(phrase).trim()).filter((phrase) => phrase !== "");
  return {
    ...policy.bannedPhrases,
    "a phrase that this site bans": literals.map((phrase) => phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")),
  };
});

function findPhrases(text: string, list: PhraseList): FoundPhrase[] {
  const folded = phraseText(text);
  return compile(list).flatMap(({ kind, pattern }) =>
    (folded.match(pattern) ?? []).map((phrase) => ({ kind, phrase })),
  );
}

export function findBannedPhrases(text: string, policy: Policy): FoundPhrase[] {
  return findPhrases(text, bannedList(policy));
}

export function findGuardedPhrases(text: string, policy: Policy): FoundPhrase[] {
  return findPhrases(text, policy.guardedPhrases);
}

/** A phrase in the text that may never be shown, in folded form. */
export function findBannedPhrase(text: string, policy: Policy): string | undefined {
  return findBannedPhrases(text, policy)[0]?.phrase;
}
