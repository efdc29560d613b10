import { type Ask, isNeeded, isSubject, phrasesWith, type Term } from "../question/index.ts";
import type { Statement } from "../turn/index.ts";
import { judge } from "./judge.ts";
import type { Indexed, NotesIndex } from "./notes-index.ts";
import { isHeaded, type Ranked, rank } from "./rank.ts";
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
  readonly terms?: readonly Term[];
  readonly missing?: readonly string[];
}

export const NO_ANSWER: Answer = { full: false, core: [] };

const entriesOf = (ranked: readonly Ranked[]): Indexed[] => ranked.map(({ entry }) => entry);

/** "Kafka and Terraform" may be answered by two passages, but "staff at Acme" must be answered by one. */
function completeList({ terms }: Ask, first: Ranked, ranked: readonly Ranked[]): Ranked[] {
  const items = terms.filter((term, at) => term.listed || terms[at + 1]?.listed);
  const lacksOnlyItems = ({ missing }: Ranked): boolean => missing.every((term) => items.includes(term));
  if (!lacksOnlyItems(first)) return [first];
  const others = first.missing.flatMap(
    (term) => ranked.find((other) => !other.missing.includes(term) && lacksOnlyItems(other)) ?? [],
  );
  return [...new Set([first, ...others])];
}

/** Whether a passage that does not answer is still worth reading. Nothing is better than a far miss. */
function isNear({ terms }: Ask, { score, share, nearness, missing, othersWork }: Ranked): boolean {
  const subjects = terms.filter(isSubject);
  if (score < LIMIT.worthShowing * Math.sqrt(Math.max(1, subjects.length))) return false;
  const held = subjects.filter((term) => !missing.includes(term));
  // One ordinary word of several is as often chance: "security clearance" and "the security team".
  const isChance = held.length === 1 && subjects.length > 1 && held[0]?.kind !== "name" && !held[0]?.topic;
  if (isChance) return !othersWork && nearness >= LIMIT.onSubject;
  return share >= 0.5 || nearness >= (share > 0 ? LIMIT.onSubject : LIMIT.wellOnSubject);
}

/** `lean` marks the passages that a follow-up is about. Only they can answer it in full. */
export function answerAsk(index: NotesIndex, ask: Ask, lean?: ReadonlyMap<number, number>): Answer {
  const { terms } = ask;
  const ranked = rank(index, ask, lean);
  const [first] = ranked;
  const subjects = terms.filter(isSubject);
  const names = subjects.filter(({ kind }) => kind === "name");
  if (!first) return { ...NO_ANSWER, missing: phrasesWith(ask, names) };

  const core = completeList(ask, first, ranked);
  const missing = first.missing.filter((term) => core.every((each) => each.missing.includes(term)));
  const hasSubject = lean ? lean.has(first.position) && terms.some(isNeeded) : subjects.length > 0;
  const judged = { index, ask, first: { ...first, missing }, ranked };
  const verdict = judge(judged);
  const full = hasSubject && verdict === "answers";
  if (!full && !lean?.has(first.position) && (verdict === "far" || !isNear(ask, first)))
    return {
      ...NO_ANSWER,
      missing: phrasesWith(
        ask,
        missing.filter((term) => names.includes(term)),
      ),
    };

  const rest = ranked.filter((other) => !core.includes(other) && other.score >= LIMIT.related * first.score);
  // A list, or the whole of a subject that has its own heading, takes more than one passage.
  const isOpen = !/^(?:is|was|do|did|have|can|any)\b/.test(ask.line);
  const isBroad = terms
    .filter(isNeeded)
    .every((term) => term.topic?.list || (isOpen && isHeaded(index, first.entry, term)));
  const isAnywhere = subjects.some(({ topic }) => topic?.anywhere);
  const isPeer = ({ entry, missing, score }: Ranked): boolean =>
    full &&
    isBroad &&
    !lean &&
    missing.length === 0 &&
    (isAnywhere || (entry.section === first.entry.section && score >= LIMIT.peer * first.score));
  return {
    full,
    core: entriesOf(core),
    more: entriesOf(rest.filter(isPeer).sort((a, b) => a.position - b.position)),
    related: entriesOf(rest.filter((other) => full && !isPeer(other) && isNear(ask, other))),
    terms,
    missing: full ? [] : phrasesWith(ask, missing),
  };
}
