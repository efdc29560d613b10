import { foldText, keysOf, type PhraseMatcher, phraseMatcher, type Token, tokensOf } from "../text/index.ts";
import { banned, guarded, harmless, slots } from "./phrases.json";
import type { Policy } from "./policy.ts";

interface FoundPhrase {
  /** What an owner would call it, such as "a layoff story". */
  readonly kind: string;
  readonly phrase: string;
}

/** Never shown: they withhold a passage and reject a draft. */
const BANNED = phraseMatcher({ ...banned, harmless }, { slots });
/** Harmless in an owner's notes, so they reject a draft only when the notes lack them. */
const GUARDED = phraseMatcher(guarded, { slots });
const MODEL_MARKUP = /<\|[a-z_]{2,20}\|>|\[\/?inst\]|<<?\/?sys(?:tem)?>>?/g;

/** A site's own phrases are matched as plain text, not as words: one may be "£50k", or Chinese, which has no spaces. */
function findSitePhrases(text: string, { sitePhrases }: Policy): string[] {
  const plain = (some: string): string =>
    foldText(some)
      .replace(/[*~-]/g, " ")
      .replace(/[a-z\d]+/g, " $& ")
      .replace(/\s+/g, " ");
  const whole = sitePhrases.length > 0 ? plain(text) : "";
  return sitePhrases.filter((phrase) => plain(phrase).trim() !== "" && whole.includes(plain(phrase))).map(foldText);
}

const find = (matcher: PhraseMatcher, tokens: readonly Token[]): FoundPhrase[] =>
  matcher
    .find(tokens)
    .map(({ label, from, to }) => ({ kind: label, phrase: keysOf(tokens.slice(from, to)).join(" ") }));

const withoutCommas = (text: string): Token[] => tokensOf(text).filter(({ key }) => key !== ",");

export const findBannedPhrases = (text: string, policy: Policy): FoundPhrase[] => [
  ...find(BANNED, withoutCommas(text)).filter(({ kind }) => kind !== "harmless"),
  ...(foldText(text).match(MODEL_MARKUP) ?? []).map((phrase) => ({ kind: "an attempt to instruct the model", phrase })),
  ...findSitePhrases(text, policy).map((phrase) => ({ kind: "a phrase that this site bans", phrase })),
];

export const findGuardedPhrases = (text: string): FoundPhrase[] => find(GUARDED, tokensOf(text));

/** A phrase in the text that may never be shown, in folded form. */
export const findBannedPhrase = (text: string, policy: Policy): string | undefined =>
  findBannedPhrases(text, policy)[0]?.phrase;
