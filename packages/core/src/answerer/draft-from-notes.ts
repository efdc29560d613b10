import type { Candidate } from "../adjudicator/index.ts";
import { type Ask, readQuestion } from "../question/index.ts";
import type { Owner } from "../site/owner.ts";
import type { DialStop, Exchange } from "../turn/index.ts";
import { type Answer, answerAsk } from "./answer-ask.ts";
import { answerByHeading } from "./answer-by-heading.ts";
import { fitStop } from "./fit-stop.ts";
import { answerFollowUp, asksForMore } from "./follow-up.ts";
import { indexNotes, type NotesIndex } from "./notes-index.ts";
import type { Notes } from "./search-notes.ts";

export interface Inquiry extends Notes {
  readonly question: string;
  readonly history: readonly Exchange[];
}

const MOST_ASKS = 4;
const SOMEONES_PART =
  /^(?:What )?(?!(?:We|She|He|They|You)\b)(\p{Lu}\p{Ll}+)(?: did|['’]s (?:part|role|share|work)):?$/u;

/** "Did she rewire it?" is not answered by "Rewired it" under "What Tom did". */
function creditsOthers({ line }: Ask, { core }: Answer, { entries }: NotesIndex, owner: Owner): boolean {
  return (
    /^(?:did|have) (?:she|you)\b/.test(line) &&
    core.some((position) => {
      const [, doer] = SOMEONES_PART.exec(entries[position]?.section.title ?? "") ?? [];
      return doer !== undefined && !owner.name.includes(doer);
    })
  );
}

/** The `notes` provider: finds the passages that answer a question and asks for them to be quoted. */
export function draftFromNotes({
  manifest,
  owner,
  question,
  history,
  conciseness,
}: Inquiry & { readonly conciseness: DialStop }): Candidate {
  const index = indexNotes(manifest.passages);
  const asks = readQuestion(question, owner, index.lexicon);
  const followUps = asks.slice(0, MOST_ASKS).map((ask) => answerFollowUp(ask, { index, owner, history }));
  const byHeading = followUps.some((answer) => answer?.full) ? undefined : answerByHeading(index, asks, owner);
  const answers = byHeading
    ? [byHeading]
    : asks.slice(0, MOST_ASKS).map((ask, at) => followUps[at] ?? answerAsk(index, ask));

  const full =
    byHeading !== undefined ||
    (asks.length <= MOST_ASKS &&
      answers.every((answer, at) => answer.full && !creditsOthers(asks[at] as Ask, answer, index, owner)));
  const excerpts = fitStop(conciseness, {
    manifest,
    owner,
    answers,
    terms: asks.flatMap((ask) => ask.terms),
    wantsMore: asks.some(asksForMore),
    mayGrow: full && followUps.every((answer) => answer === undefined),
  });
  const sentences = excerpts.map((each) => ({ text: each.sentences?.join(" ") ?? null, evidence: [each.passage.id] }));
  return { coverage: sentences.length === 0 ? "none" : full ? "full" : "partial", confidence: 1, sentences };
}
