import lists from "./plain-words.json";

const setOf = (lines: readonly string[]): ReadonlySet<string> => new Set(lines.join(" ").split(" "));

/** Words that name nothing. */
export const GRAMMAR: ReadonlySet<string> = setOf(lists.grammar);
/** Ways to ask that leave the question the same: "does she know", "has she used", "any experience with". */
export const FRAMING: ReadonlySet<string> = setOf(lists.framing);
/** Words so general that a passage can answer a question without them. */
export const LIGHT: ReadonlySet<string> = setOf(lists.light);
/** Nouns that only say what kind of thing the word before them is: "betting firm", "inventory software". */
export const HEADS: ReadonlySet<string> = setOf(lists.heads);
/** Ordinary words that are also the names of tools, which visitors often type in lower case. */
export const TOOL_NAMES: ReadonlySet<string> = setOf(lists.names);
/** The starts of words that the stemmer would confuse with others: "hospitality" with "hospital", "marketing" with "market". */
export const OWN_ROOT: RegExp = new RegExp(`^(?:${[...setOf(lists.roots)].join("|")})`);
