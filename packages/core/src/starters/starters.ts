import { answerFromNotes } from "../answerer/index.ts";
import type { Manifest } from "../notes/index.ts";
import { gapKey } from "../question/index.ts";
import { firstName, type Owner, type Site } from "../site/index.ts";
import { memoize } from "../text/index.ts";
import starters from "./starters.json";

interface Answered {
  readonly question: string;
  readonly key: string;
  readonly file: string;
  readonly evidence: readonly string[];
}

/** Whether a question is answered does not depend on the date. */
const ANY_DAY = "2100-01-01";
const MOST_OFFERED = 3;

const about = (owner: Owner, template: string): string => template.replaceAll("{name}", () => firstName(owner));

/** The questions that every recruiter asks. */
export function starterQuestions(owner: Owner): string[] {
  return starters.map(({ question }) => about(owner, question));
}

/** The notes file in which a starter question's answer belongs. */
export function starterFile(question: string, owner: Owner): string | undefined {
  return starters.find((starter) => about(owner, starter.question) === question)?.file;
}

const answeredIn = memoize((manifest: Manifest) =>
  memoize((owner: Owner) =>
    starters.flatMap(({ question: template, file }): Answered[] => {
      const question = about(owner, template);
      const found = answerFromNotes({ manifest, owner, question, history: [], conciseness: 100, today: ANY_DAY });
      const evidence = [
        ...found.statements.flatMap((each) => each.evidence),
        ...found.quotes.map((each) => each.passage),
      ];
      return found.outcome === "full" ? [{ question, key: gapKey(question, owner), file, evidence }] : [];
    }),
  ),
);

/** The starter questions that would be gaps if a visitor asked them of the no-key answerer. */
export function unansweredStarters({ config: { owner }, manifest }: Site): string[] {
  const answered = answeredIn(manifest)(owner);
  return starterQuestions(owner).filter((question) => !answered.some((each) => each.question === question));
}

/**
 * Up to three questions that the notes answer in full, and that would tell the visitor something new. `evidence` holds
 * the ids shown so far. The first lies nearest in the notes to the last of them, and the others change from turn to turn.
 */
export function nextQuestions(
  manifest: Manifest,
  owner: Owner,
  { asked, evidence }: { readonly asked: readonly string[]; readonly evidence: readonly string[] },
): string[] {
  const keys = asked.map((question) => gapKey(question, owner));
  const open = answeredIn(manifest)(owner).filter(
    (each) => !keys.includes(each.key) && !each.evidence.every((id) => evidence.includes(id)),
  );
  const placeOf = (each: Answered): number => open.filter(({ file }) => file === each.file).indexOf(each);
  const mixed = open.toSorted((a, b) => placeOf(a) - placeOf(b)).map(({ question }) => question);
  const start = (Math.max(0, asked.length - 1) * MOST_OFFERED) % mixed.length;
  const positionOf = (id?: string): number => manifest.passages.findIndex((passage) => passage.id === id);
  const distance = (each: Answered): number => Math.abs(positionOf(each.evidence[0]) - positionOf(evidence.at(-1)));
  const nearest = open.toSorted((a, b) => distance(a) - distance(b)).slice(0, Math.min(evidence.length, 1));
  const offered = [...nearest.map(({ question }) => question), ...mixed.slice(start), ...mixed.slice(0, start)];
  return [...new Set(offered)].slice(0, MOST_OFFERED);
}
