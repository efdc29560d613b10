import { type Ask, isNeeded, isSubject, phrasesWith, type Term } from "../question/index.ts";
import type { Statement } from "../turn/index.ts";
import { judge } from "./judge.ts";
import { isIn, type Match } from "./match-term.ts";
import type { Indexed, NotesIndex } from "./notes-index.ts";
import { type Lean, type Ranked, rank } from "./rank.ts";
import { LIMIT } from "./weights.ts";

/** What the notes have for one question. */
export interface Answer {
  readonly full: boolean;
  readonly statements?: readonly Statement[];
  /** The passages without which it would not be the answer. */
  readonly core: readonly Indexed[];
  /** Those that are part of the answer if there is room. */
  readonly more?: readonly Indexed[];
  /** Those on the same subject. */
  readonly related?: readonly Indexed[];
  /** What to highlight. */
  readonly terms?: readonly Match[];
  readonly missing?: readonly string[];
}

export const NO_ANSWER: Answer = { full: false, core: [] };

/** "Kafka and Terraform" may be answered by two passages, but "staff at Acme" must be answered by one. */
function completeList(terms: readonly Match[], first: Ranked, ranked: readonly Ranked[]): Ranked[] {
  const items = terms.filter((term, at) => term.listed || terms[at + 1]?.listed);
  const fits = ranked.filter(({ missing }) => missing.every((term) => items.includes(term)));
  const others = first.missing.flatMap((term) => fits.find(({ missing }) => !missing.includes(term)) ?? []);
  return [...new Set([first, ...(fits.includes(first) ? others : [])])];
}

/** Whether a passage that does not answer is still worth reading. Nothing is better than a far miss. */
function isNear(subjects: readonly Match[], { score, share, nearness, missing, othersWork }: Ranked): boolean {
  const held = subjects.filter((term) => !missing.includes(term));
  if (held.some((term) => term.kind === "name" && (term.listed || missing.some(({ listed }) => listed)))) return true;
  if (score < LIMIT.worthShowing * Math.sqrt(Math.max(1, subjects.length))) return false;
  // One ordinary word of several is as often chance: "security clearance" and "the security team".
  const isChance = held.length === 1 && subjects.length > 1 && held[0]?.kind !== "name" && !held[0]?.topic;
  if (isChance) return !othersWork && nearness >= LIMIT.onSubject;
  // One word of its field is too little for a name, and several words of one field each add to the same nearness.
  const least = subjects.every(({ kind }) => kind === "name") ? LIMIT.plainlyOnSubject : LIMIT.wellOnSubject;
  return share >= LIMIT.mostOfIt || nearness >= (share > 0 ? LIMIT.onSubject : least * subjects.length ** 0.6);
}

/** A general word is the subject of a question that has no other, where the owner made a heading of it: "Best deal". */
function withHeadings(ask: Ask, { entries }: NotesIndex): Ask {
  const isHeading = ({ key }: Term): boolean => entries.some(({ heading }) => heading.words.at(-1)?.key === key);
  return { ...ask, terms: ask.terms.map((term) => (isHeading(term) ? { ...term, kind: "noun" } : term)) };
}

export function answerAsk(index: NotesIndex, asked: Ask, lean?: Lean, barred: readonly Indexed[] = []): Answer {
  const ask = lean || asked.terms.some(isSubject) ? asked : withHeadings(asked, index);
  const { terms, ranked: all } = rank(index, ask, lean);
  const ranked = all.filter(({ entry }) => !barred.some(({ section }) => section === entry.section));
  const [first] = ranked;
  const subjects = terms.filter(isSubject);
  const names = (first?.missing ?? subjects).filter(({ kind }) => kind === "name");
  const nothing = { ...NO_ANSWER, missing: phrasesWith(ask, names) };
  if (!first) return nothing;

  const core = completeList(terms, first, ranked);
  const missing = first.missing.filter((term) => core.every((each) => each.missing.includes(term)));
  const { section, heading } = first.entry;
  const isRivalled = ranked.some(({ entry, score }) => entry.section !== section && score >= LIMIT.rival * first.score);
  const judged = { ...first, missing, ask, terms, subjects, isRivalled };
  const verdict = judge(judged);
  const hasSubject = lean ? terms.some(isNeeded) : subjects.length > 0;
  const full = hasSubject && verdict === "answers";
  const answer = { full, core: core.map(({ entry }) => entry), terms };
  if (!full) {
    // "Analyst in Leeds" answers "where?" in words that no phrase expects, so the profile's opening is always near.
    const isOpening = first.entry === index.opening && subjects.every(({ topic }) => topic?.opening) && hasSubject;
    const isTie = (ranked[1]?.score ?? 0) > LIMIT.tie * first.score;
    const isGuess = isTie && first.share === 0 && first.nearness < LIMIT.plainlyOnSubject;
    const isShown = isOpening || lean || (verdict !== "far" && isNear(subjects, first) && !isGuess);
    return isShown ? { ...answer, missing: phrasesWith(ask, missing) } : nothing;
  }

  // A list, or the whole of a subject that has its own heading, takes more than one passage.
  const isOpen = !/^(?:is|was|do|did|have|can|any)\b/.test(ask.line);
  const isBroad = !lean && terms.filter(isNeeded).every((term) => term.topic?.list || (isOpen && isIn(heading, term)));
  const isPeer = ({ entry, score }: Ranked): boolean =>
    subjects.some(({ topic }) => topic?.anywhere && entry.passage.file === `${topic.file}.md`) ||
    (entry.section === section && score >= LIMIT.rival * first.score);
  const rest = ranked.filter(
    (other) => other.score >= LIMIT.related * first.score && (other.share === 1 || isNear(subjects, other)),
  );
  const more = rest.filter((other) => isBroad && other.missing.length === 0 && isPeer(other)).map(({ entry }) => entry);
  return { ...answer, more: more.sort((a, b) => a.position - b.position), related: rest.map(({ entry }) => entry) };
}
