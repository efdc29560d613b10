import { compilePatterns } from "../question/index.ts";
import { isMatch } from "../text/index.ts";
import table from "./frames.json";
import vocabulary from "./private-terms.json";

/** A topic's term, said of the owner: "Does she have a mortgage?", but not "Has she sold mortgages?". */
export interface PrivateTerm {
  readonly topic: string;
  readonly term: string;
  /** False where the wording would also suit a trade that deals in the thing: "Any mortgages?". */
  readonly isSure: boolean;
}

/** What must stand around a term for it to be something that the owner has, is, does or holds views on. */
interface Frame {
  readonly sure: RegExp;
  readonly likely: RegExp;
  /** Ends the phrase, so that the term does not describe another noun: "mortgage experience". */
  readonly after: RegExp;
}

interface Entry {
  readonly topic: string;
  readonly words: readonly string[];
  readonly frame: Frame;
}

/** Takes the term's place, so that a frame can be matched against one side of it. */
const SLOT = "#";
/** How many words a frame sees on each side. */
const BEFORE = 12;
const AFTER = 5;
const TRADE = compilePatterns(table.trade);

const leadingUp = (patterns: readonly string[]): RegExp =>
  compilePatterns(patterns.map((pattern) => `(${pattern}) ?${SLOT}$`));

const frameOf = ({ sure, likely, after }: Record<keyof Frame, readonly string[]>): Frame => ({
  sure: leadingUp(sure),
  likely: leadingUp(likely),
  after: compilePatterns(after.map((pattern) => `^${SLOT} ?(${pattern})`)),
});

/** Terms by their first word. A look-up costs the same however many there are, and compiles nothing. */
const ENTRIES = new Map<string, Entry[]>();
for (const [kind, patterns] of Object.entries(table.frames)) {
  const frame = frameOf(patterns);
  for (const [topic, kinds] of Object.entries<Partial<Record<string, string[]>>>(vocabulary)) {
    for (const term of kinds[kind]?.join(", ").split(", ") ?? []) {
      const entry = { topic, words: term.split(" "), frame };
      const [first = term] = entry.words;
      if (!ENTRIES.get(first)?.push(entry)) ENTRIES.set(first, [entry]);
    }
  }
}

export const PRIVATE_WORDS: readonly string[] = [...ENTRIES.values()].flat().flatMap(({ words }) => words);

function readTerm(line: readonly string[], start: number, { topic, words, frame }: Entry): PrivateTerm | undefined {
  if (!words.every((word, n) => line[start + n] === word || line[start + n] === `${word}s`)) return undefined;
  const end = start + words.length;
  const after = [SLOT, ...line.slice(end, end + AFTER)].join(" ");
  if (!isMatch(frame.after, after) || isMatch(TRADE, after)) return undefined;
  const before = [...line.slice(Math.max(0, start - BEFORE), start), SLOT].join(" ");
  const isSure = isMatch(frame.sure, before);
  return isSure || isMatch(frame.likely, before) ? { topic, term: words.join(" "), isSure } : undefined;
}

/** The private terms that a line of lower-case words says of the owner. */
export function findPrivateTerms(line: string): PrivateTerm[] {
  const words = line.split(" ");
  const found: PrivateTerm[] = [];
  words.forEach((word, start) => {
    for (const first of word.endsWith("s") ? [word, word.slice(0, -1)] : [word]) {
      for (const entry of ENTRIES.get(first) ?? []) {
        const term = readTerm(words, start, entry);
        if (term) found.push(term);
      }
    }
  });
  return found;
}
