import { lineOf, type Word } from "../question/index.ts";
import { isPast } from "../text/index.ts";

const PEOPLE = String.raw`(?:team|colleagues?|firm|agency|department|office|staff|lead|analyst|\w+(?:er|or|ist|ant)s?)`;
/** "The platform team…", "our analyst…", "who run…": the clause has a subject who is not the owner. */
const OTHERS = new RegExp(
  String.raw`^(?:and |but )?(?:who|(?:the|our|my|a|another) (?:\w+ ){0,2}${PEOPLE}(?! (?:of|for|in|at|to)\b) \w)`,
);
const OWNER = /^(?:i|we|me|she)$/;

function isOthers(clause: readonly Word[], ownerName: string): boolean {
  const [first, second] = clause;
  if (clause.some(({ text }) => OWNER.test(text)) || ownerName.includes(first?.typed ?? "")) return false;
  const named = second?.isName && /^\p{Lu}/u.test(first?.typed ?? "") && isPast(clause[2]?.text ?? "");
  return named || OTHERS.test(lineOf(clause));
}

function clausesOf(words: readonly Word[]): Word[][] {
  const clauses: Word[][] = [];
  for (const [at, word] of words.entries()) {
    const opens =
      /^(?:but|who|while)$/.test(word.text) || (word.text === "and" && OWNER.test(words[at + 1]?.text ?? ""));
    if (at === 0 || opens || /[;,()]/.test(word.after)) clauses.push([]);
    clauses.at(-1)?.push(word);
  }
  return clauses;
}

/** A sentence's words without the clauses that tell of other people's work. */
export function ownWords(words: readonly Word[], ownerName = ""): Word[] {
  return clausesOf(words).flatMap((clause) => (isOthers(clause, ownerName) ? [] : clause));
}

/** A sentence's words without the clauses whose subject is a thing: "The oldest is a dog licence". */
export function ownDeeds(words: readonly Word[]): Word[] {
  const isOfThing = (clause: readonly Word[]): boolean =>
    /^(?:the|a|it|its|this|that)$/.test(clause[0]?.text ?? "") && !clause.some(({ text }) => OWNER.test(text));
  return clausesOf(words).flatMap((clause) => (isOfThing(clause) ? [] : clause));
}
