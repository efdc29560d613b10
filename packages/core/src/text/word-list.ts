export interface WordList {
  /** Whether one lower-case word is on the list. */
  has(word: string | undefined): boolean;
  /** Whether any of the list's words or phrases is among these lower-case words. */
  foundIn(words: readonly string[]): boolean;
}

/** Data files hold a list as lines of comma-separated entries. */
export function entriesOf(lines: readonly string[]): string[] {
  return lines.flatMap((line) => line.split(", "));
}

/** An entry is a word, a phrase, or the beginning of a word followed by "*". */
export function wordList(...lists: readonly (readonly string[])[]): WordList {
  const entries = entriesOf(lists.flat());
  const words = new Set(entries);
  const beginnings = entries.filter((entry) => entry.endsWith("*")).map((entry) => entry.slice(0, -1));
  const beginning = beginnings.length > 0 ? new RegExp(`^(?:${beginnings.join("|")})`) : undefined;
  const phrases = entries.filter((entry) => entry.includes(" ")).map((entry) => entry.split(" "));
  const openers = new Set(phrases.map(([first]) => first));
  const has = (word: string | undefined): boolean =>
    word !== undefined && (words.has(word) || beginning?.test(word) === true);
  const opensPhrase = (word: string, at: number, text: readonly string[]): boolean =>
    openers.has(word) && phrases.some((phrase) => phrase.every((part, i) => text[at + i] === part));
  return { has, foundIn: (text) => text.some((word, at) => has(word) || opensPhrase(word, at, text)) };
}
