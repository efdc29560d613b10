/** The word lets `mayMatch` rule it out. */
const NOTHING = /^(?!)nothing/g;

/**
 * Compiles the patterns of a data file into one that matches whole words. They are regular expressions with three
 * shorthands: `@` is the owner ("she" or "you"), `*` after a letter is any ending, and `~` is up to three other words.
 * Only `~` captures, so that a caller can tell which words a pattern skipped.
 */
export function compilePatterns(patterns: readonly string[] = [], flags = ""): RegExp {
  const source = patterns
    .join("|")
    .replace(/(?<!\\)\((?!\?)/g, "(?:")
    .replace(/(?<=[a-z])(?<!\\[a-z])\*/g, "[a-z]*")
    .replaceAll("@", "(?:she|you)")
    .replaceAll("~", String.raw`((?:\S+ ){0,3}?)`);
  return source ? new RegExp(String.raw`(?<![a-z\d])(?:${source})(?![a-z\d])`, flags) : NOTHING;
}

/** The words that patterns spell out. */
export const wordsIn = (patterns: readonly string[]): string[] =>
  patterns.join(" ").match(/(?<![\\a-z])[a-z]{3,}(?![\\*a-z])/g) ?? [];
