/** Single lower-case words. Phrases need `phraseList`. */
export type WordList = ReadonlySet<string | undefined>;

/** Data files hold a list as lines of comma-separated entries. */
export const entriesOf = (lines: readonly string[]): string[] => lines.flatMap((line) => line.split(", "));

export const wordList = (...lists: readonly (readonly string[])[]): WordList => new Set(entriesOf(lists.flat()));

/** A pattern for any word of a space-separated list. */
export const anyOf = (words: string): string => `(?:${words.replaceAll(".", "\\.").replaceAll(" ", "|")})`;
