import { memoize } from "./memoize.ts";

/** Alternatives, each a list of what it needs: a literal, or one of some further alternatives. */
type Needs = (string | Needs)[][];

/** A run of literals, a group's opening, a class, an escape, a count or any other single character. */
const TOKEN =
  /[a-z\d ]+(?![?*{])|\((?:\?(?:<?[=!]|:|<\w+>))?|\[(?:\\.|[^\]\\])*\]|\\(?:[pP]\{[^}]*\}|k<\w+>|u\{\w+\}|u\w{4}|x\w\w|c\w|\d+|.)|\{[\d,]+\}|./gs;
const LITERAL = /^[a-z\d ]{2}/;
/** A pattern that is in steady use is cheaper to run than to rule out. */
const MOST_CHECKS = 40;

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
        if (!token.endsWith("!") && next !== "?" && next !== "*" && !next.startsWith("{0")) sequence.push(group);
      } else if (LITERAL.test(token)) sequence.push(token);
    }
    return needs;
  };
  return readGroup();
}

const isMet = (needs: Needs, text: string): boolean =>
  needs.some((sequence) =>
    sequence.every((need) => (typeof need === "string" ? text.includes(need) : isMet(need, text))),
  );

const guardOf = memoize(({ source }: RegExp) => ({ needs: readNeeds(source), checks: 0 }));

/**
 * False only if the text lacks words that the pattern needs. A long pattern takes a millisecond or more to compile,
 * and this spares a cold start the hundreds that its one question cannot match.
 */
export function mayMatch(pattern: RegExp, text: string): boolean {
  const guard = guardOf(pattern);
  if (guard.checks >= MOST_CHECKS) return true;
  const isPossible = isMet(guard.needs, pattern.ignoreCase ? text.toUpperCase().toLowerCase() : text);
  guard.checks = isPossible ? MOST_CHECKS : guard.checks + 1;
  return isPossible;
}

export const isMatch = (pattern: RegExp, text: string): boolean => mayMatch(pattern, text) && text.search(pattern) >= 0;
