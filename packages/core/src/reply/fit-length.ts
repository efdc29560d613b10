import type { Ruling, Shown } from "../adjudicator/verdict.ts";
import { missingNames } from "../answerer/index.ts";
import type { Manifest, Passage } from "../notes/index.ts";
import { isQuestion, splitClauses } from "../question/index.ts";
import { splitSentences, substanceOf } from "../text/index.ts";
import type { DialStop, Finding } from "../turn/index.ts";
import type { ReplyContext } from "./context.ts";
import { reverses } from "./reverses.ts";
import type { Sources } from "./sources.ts";

export type Answered = Extract<Finding, { sentences: unknown }>;

const MOST_RULINGS: Record<DialStop, number> = { 100: 1, 75: 2, 50: 4, 25: 6, 0: Number.POSITIVE_INFINITY };
const RELATED_PASSAGES = 2;

const quoteWhole = ({ id, text }: Passage): Shown => ({ kind: "quotation", text, evidence: [id] });

/** What the owner wrote next under the same heading. */
function readOn(last: Passage, { passages }: Manifest): Passage[] {
  const start = passages.indexOf(last) + 1;
  const next = passages.slice(start, start + RELATED_PASSAGES);
  const end = next.findIndex(({ heading, file }) => heading !== last.heading || file !== last.file);
  return end < 0 ? next : next.slice(0, end);
}

const textOf = (rulings: readonly Ruling[]): string =>
  rulings.flatMap(({ shown }) => shown.map(({ text }) => text)).join(" ");

/** Whether what would be cut denies or ends something that was asked about and would be kept. */
function takesBack(cut: readonly Ruling[], kept: readonly Ruling[], question: string): boolean {
  const said = substanceOf(textOf(kept));
  const matter = [...substanceOf(question)].filter((stem) => said.has(stem));
  return splitSentences(textOf(cut)).some(
    (sentence) => reverses(sentence) && matter.some((stem) => substanceOf(sentence).has(stem)),
  );
}

/** The stop's share of the rulings, and more where fewer would lose a caveat or part of what was asked. */
function shorten({ sentences }: Answered, { config, manifest, question, dials }: ReplyContext): Ruling[] {
  const rulings = sentences.filter(({ shown }) => shown.length > 0);
  const most = MOST_RULINGS[dials.conciseness];
  if (rulings.length <= most) return rulings;

  const missedBy = (some: readonly Ruling[]): number => {
    const cited = some.flatMap(({ shown }) => shown.flatMap(({ evidence }) => evidence));
    return missingNames(cited, { manifest, owner: config.owner, question }).length;
  };
  const missedByAll = missedBy(rulings);
  const questions = splitClauses(question).filter(isQuestion).length;
  for (let count = Math.max(most, questions); count < rulings.length; count++) {
    const first = rulings.slice(0, count);
    const losesCaveat = first.at(-1)?.continues || takesBack(rulings.slice(count), first, question);
    if (!losesCaveat && missedBy(first) === missedByAll) return first;
  }
  return rulings;
}

/**
 * What to show at a conciseness stop. Rulings are cut only from the end and only whole, so each keeps its caveats and
 * whatever it points back to.
 */
export function fitLength(finding: Answered, context: ReplyContext, sources: Sources): Shown[] {
  const { manifest, dials } = context;
  const { conciseness } = dials;
  const kept = shorten(finding, context);
  if (conciseness >= 50) return kept.flatMap(({ shown }) => shown);

  // A proved sentence may point back at the quotation before it, and would be repeated by its own whole passage.
  const proved = new Set(
    kept.flatMap(({ as, shown }) => (as === "drafted" ? shown.flatMap(({ evidence }) => evidence) : [])),
  );
  const widen = (run: Shown): Shown =>
    run.kind === "quotation" && !proved.has(run.evidence[0]) ? quoteWhole(sources.passage(run.evidence[0])) : run;
  const whole = kept.flatMap(({ shown }) => shown.map(widen));
  const last = whole.at(-1);
  if (conciseness === 25 || last?.kind !== "quotation" || proved.has(last.evidence[0])) return whole;
  return [...whole, ...readOn(sources.passage(last.evidence[0]), manifest).map(quoteWhole)];
}
