import { memoize } from "./memoize.ts";

/** Alternatives, each a list of what it needs: a run of three characters, by its slot, or one of some further alternatives. */
type Needs = (number | Needs)[][];

/** A run of literals, a group's opening, a class, an escape, a count or any other single character. */
const TOKEN =
  /[a-z\d ]+(?![?*{])|\((?:\?(?:<?[=!]|:|<\w+>))?|\[(?:\\.|[^\]\\])*\]|\\(?:[pP]\{[^}]*\}|k<\w+>|u\{\w+\}|u\w{4}|x\w\w|c\w|\d+|.)|\{[\d,]+\}|./gs;
const LITERAL = /^[a-z\d ]{3}/;
const SLOTS = 1 << 15;
/** V8 compiles a pattern for its interpreter and then again for the processor, unless its first text is this long. */
const LONG_TEXT = "\0".repeat(1000);

/** Five bits a character keep the letters apart. Other characters share slots with them, which only rules out less. */
const slotAt = (text: string, at: number): number =>
  ((text.charCodeAt(at) & 31) << 10) | ((text.charCodeAt(at + 1) & 31) << 5) | (text.charCodeAt(at + 2) & 31);

function readNeeds(source: string): Needs {
  const tokens = source.match(TOKEN) ?? [];
  let at = 0;
  const readGroup = (): Needs => {
    let sequence: Needs[number] = [];
    const needs = [sequence];
    while (at < tokens.length) {
      const token = tokens[at++] as string;
      if (token === ")") break;
      if (token === "|") {
        sequence = [];
        needs.push(sequence);
      } else if (token[0] === "(") {
        const group = readGroup();
        const next = tokens[at] ?? "";
        const isOptional = token.endsWith("!") || next === "?" || next === "*" || next.startsWith("{0");
        if (!isOptional && group.every(({ length }) => length > 0)) sequence.push(group);
      } else if (LITERAL.test(token)) {
        // Literals are quicker to check than groups, so they go first.
        for (let end = token.length; end >= 3; end -= 2) sequence.unshift(slotAt(token, end - 3));
      }
    }
    return needs;
  };
  return readGroup();
}

const MET = -1;
const UNMET = -2;

/** Needs as steps of three numbers: a slot, and the step to take when the text has it and when it has not. */
function toSteps(needs: Needs): { steps: Int32Array; first: number } {
  const steps: number[] = [];
  const link = (group: Needs, met: number, unmet: number): number =>
    group.reduceRight(
      (otherwise, sequence) =>
        sequence.reduceRight<number>(
          (next, need) =>
            typeof need === "number" ? steps.push(need, next, otherwise) - 3 : link(need, next, otherwise),
          met,
        ),
      unmet,
    );
  const first = link(needs, MET, UNMET);
  return { steps: new Int32Array(steps), first };
}

const stepsOf = memoize(({ source }: RegExp) => toSteps(readNeeds(source)));

/** One bit for each run of the latest text, which hundreds of patterns are asked about in a row. */
const runs = new Int32Array(SLOTS / 32);
let latest = "";

function readRuns(text: string): void {
  latest = text;
  runs.fill(0);
  // Slots are blind to ASCII case, and a pattern that ignores case can take these two letters for "s" and "k".
  const plain = text.replaceAll("ſ", "s").replaceAll("\u212A", "k");
  for (let at = 0; at < plain.length - 2; at++) {
    const slot = slotAt(plain, at);
    runs[slot >> 5] = (runs[slot >> 5] as number) | (1 << slot);
  }
}

/** The same pattern, compiled once instead of twice. */
export const compiled: (pattern: RegExp) => RegExp = memoize((pattern: RegExp) => {
  LONG_TEXT.search(pattern);
  return pattern;
});

/**
 * False only if the text lacks words that the pattern needs. A long pattern takes a millisecond or more to compile,
 * and is slower to run than to rule out.
 */
export function mayMatch(pattern: RegExp, text: string): boolean {
  if (text !== latest) readRuns(text);
  const { steps, first } = stepsOf(pattern);
  let at = first;
  while (at >= 0) {
    const slot = steps[at] as number;
    at = steps[(runs[slot >> 5] as number) & (1 << slot) ? at + 1 : at + 2] as number;
  }
  if (at === MET) compiled(pattern);
  return at === MET;
}

export const isMatch = (pattern: RegExp, text: string): boolean => mayMatch(pattern, text) && text.search(pattern) >= 0;

/** Like `matchAll`, which is several times slower because it copies its pattern on every call. */
export function allMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const hits: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let hit = compiled(pattern).exec(text); hit; hit = pattern.exec(text)) {
    hits.push(hit);
    if (hit[0] === "") pattern.lastIndex++;
  }
  return hits;
}
