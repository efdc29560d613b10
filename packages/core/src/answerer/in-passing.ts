import { type Ask, isEveryday, isSubject, isTelling, lineOf, type Word } from "../question/index.ts";
import { isPast } from "../text/index.ts";
import { hasTerm } from "./match-term.ts";
import type { NotesIndex } from "./notes-index.ts";
import { ownDeeds } from "./own-work.ts";
import type { Ranked } from "./rank.ts";
import { LIMIT } from "./weights.ts";

const ASKS_ROLE = /\b(?:(?:worked|work|been|trained) as|(?:is|was) she|she (?:ever )?been) a \w+$/;
const ASKS_WORK = /\bwork\w* (?:for|at|as|in|on)\b/;
const ASKS_EMPLOYER = /\bwork\w* (?:for|at) \w+$/;
const GIVES_EMPLOYER = /\b(?:at|for|with|joined)(?: the)?$|\bclients?\b/;
const GIVES_ROLE = /\b(?:is|was|been|as|became|not|never|no)\b(?: \w+){0,4}$/;

/** Whether a word is half of a compound, in which it may mean something else: "estate sale", "dog licence". */
function isCompounded(words: readonly Word[], at: number): boolean {
  const isNoun = (word?: Word): boolean => !!word && isTelling(word) && !word.isFigure && !isPast(word.text);
  // The first word of a line is as often a verb: "Negotiate contracts".
  const joins = (second: number): boolean =>
    second > 1 && !words[second]?.after && [words[second - 1], words[second]].every(isNoun);
  return joins(at) || joins(at + 1);
}

/** Whether a question about one word has found a passage that has the word in passing, or in another sense. */
export function isInPassing({ index, ask, first }: { index: NotesIndex; ask: Ask; first: Ranked }): boolean {
  const [term, ...others] = ask.terms.filter(isSubject);
  const { sentences, heading, passage } = first.entry;
  if (!term || others.length > 0 || term.topic || ask.pointsBack || hasTerm(index, heading.keys, term)) return false;
  const uses = sentences.flatMap(({ words }) =>
    words.flatMap((word, at) => (hasTerm(index, ` ${word.key} `, term) ? { words, word, at } : [])),
  );
  if (uses.length === 0 || term.words.length > 1) return false;

  // "Has she worked for Honda?" is not answered by a hobby, nor "Is she a mason?" by "I rang masons".
  const isOfWork = uses.some(({ words }) => words.some(({ key }) => key === "work"));
  if (ASKS_WORK.test(ask.line) && passage.file === "interests.md") return !isOfWork;
  if (ASKS_EMPLOYER.test(ask.line) && term.kind === "name")
    return !isOfWork && !uses.some(({ words, at }) => GIVES_EMPLOYER.test(lineOf(words.slice(0, at))));
  if (ASKS_ROLE.test(ask.line))
    return !uses.some(({ words, word, at }) => {
      const opensLine = words === sentences[0]?.words && at < 3 && words[0]?.text !== "i";
      return word.text === term.words[0]?.text && (opensLine || GIVES_ROLE.test(lineOf(words.slice(0, at))));
    });

  const isPlain = term.kind !== "name" && isEveryday(term.words[0]?.text ?? "");
  if (!isPlain || first.nearness >= LIMIT.wellOnSubject || uses.some(({ word }) => word.key !== term.key)) return false;
  return uses.every(({ words, word, at }) => isCompounded(words, at) || !ownDeeds(words).includes(word));
}
