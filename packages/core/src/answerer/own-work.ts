import { lineOf, type Word } from "../question/index.ts";
import { memoize } from "../text/index.ts";

const PEOPLE = String.raw`(?:team|colleagues?|firm|agency|department|office|staff|lead|analyst|\w+(?:er|or|ist|ant)s?)`;
/** "The platform team…", "our analyst…", "who run…": the clause has a subject who is not the owner. */
const OF_OTHERS = new RegExp(
  String.raw`^(?:and |but )?(?:who|(?:the|our|my|a|another) (?:\w+ ){0,2}${PEOPLE}(?! (?:of|for|in|at|to)\b) \w)`,
);
const OF_THINGS = /^(?:the|a|it|its|this|that)\b/;
const OWNER = /^(?:i|we|me|she)$/;

/** A sentence's words, but for the clauses that open in some way and do not mention the owner. */
function without(opening: RegExp, words: readonly Word[]): Word[] {
  const clauses: Word[][] = [];
  for (const [at, word] of words.entries()) {
    const opens =
      /^(?:but|who|while)$/.test(word.text) || (word.text === "and" && OWNER.test(words[at + 1]?.text ?? ""));
    if (at === 0 || opens || /[;,()]/.test(word.after)) clauses.push([]);
    clauses.at(-1)?.push(word);
  }
  return clauses
    .filter(
      (clause) =>
        clause.some(({ text }, at) => OWNER.test(text) || (at > 1 && text === "my")) || !opening.test(lineOf(clause)),
    )
    .flat();
}

/** Without the clauses that tell of other people's work. */
export const ownWords: (words: readonly Word[]) => Word[] = memoize((words) => without(OF_OTHERS, words));

/** Without the clauses whose subject is a thing: "The oldest is a dog licence". */
export const ownDeeds = (words: readonly Word[]): Word[] => without(OF_THINGS, words);
