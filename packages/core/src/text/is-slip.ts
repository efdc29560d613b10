import { FUNCTION_WORDS } from "./grammar.ts";

/**
 * Whether one slip of the fingers turns `meant` into `typed`. An edit distance would be too generous, because names lie
 * close to words: "Scala" is no slip for "scale", nor "Canva" for "canvas", nor "NestJS" for "NextJS".
 */
export function isSlip(typed: string, meant: string): boolean {
  let start = 0;
  let typedEnd = typed.length;
  let meantEnd = meant.length;
  while (start < typedEnd && typed[start] === meant[start]) start++;
  while (typedEnd > start && meantEnd > start && typed[typedEnd - 1] === meant[meantEnd - 1]) {
    typedEnd--;
    meantEnd--;
  }
  if (typedEnd - start > 2 || meantEnd - start > 2) return false;
  const [wrong, right] = [typed.slice(start, typedEnd), meant.slice(start, meantEnd)];
  if (wrong.length === 2) return right === `${wrong[1]}${wrong[0]}`;
  if (wrong.length + right.length === 1) {
    const doubled = wrong + right === typed[start - 1];
    return (
      doubled || (meant.length >= 5 && (typedEnd < typed.length || meant.length >= 7 || FUNCTION_WORDS.has(meant)))
    );
  }
  return wrong.length === right.length && typed.length >= (/^[aeiou]+$/.test(wrong + right) ? 6 : 7);
}
