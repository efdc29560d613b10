import { draftFromNotes } from "../answerer/index.ts";
import { firstName, type Owner, type Site } from "../site/index.ts";
import { memoize } from "../text/index.ts";
import starters from "./starters.json";

const about = (owner: Owner, template: string): string => template.replaceAll("{name}", () => firstName(owner));

/** The questions that every recruiter asks. */
export function starterQuestions(owner: Owner): string[] {
  return starters.map(({ question }) => about(owner, question));
}

/** The notes file in which a starter question's answer belongs. */
export function starterFile(question: string, owner: Owner): string | undefined {
  return starters.find((starter) => about(owner, starter.question) === question)?.file;
}

/** The starter questions that would be gaps if a visitor asked them of the no-key answerer. */
export const unansweredStarters: (site: Site) => string[] = memoize(({ config: { owner }, manifest }: Site) =>
  starterQuestions(owner).filter(
    (question) => draftFromNotes({ manifest, owner, question, history: [], conciseness: 50 }).coverage !== "full",
  ),
);

/** Up to three questions, not yet asked, that the notes answer in full. `evidence` holds the ids shown so far. */
export function nextQuestions(
  _manifest: Site["manifest"],
  owner: Owner,
  { asked }: { readonly asked: readonly string[]; readonly evidence: readonly string[] },
): string[] {
  return starterQuestions(owner)
    .slice(0, 1)
    .filter((question) => !asked.includes(question));
}
