import { answerFromNotes } from "../answerer/index.ts";
import type { Manifest } from "../notes/index.ts";
import { MARKED_TOPIC, type Policy } from "../policy/index.ts";
import { gapKey, isQuestion } from "../question/index.ts";
import type { Owner } from "../site/index.ts";
import { literalPhrase, memoize, phraseMatcher, wordTokensOf } from "../text/index.ts";
import { countMentions } from "./boundaries.ts";

export interface ScreenContext {
  readonly owner: Owner;
  readonly policy: Pick<Policy, "boundaries" | "openTopics">;
  /** Lets the screen tell the owner's line of work from a private matter. */
  readonly manifest?: Manifest;
  /** The topic that the previous turn declined, if it did. */
  readonly previousBoundary?: string | undefined;
}

const rulesOf = memoize(({ boundaries }: ScreenContext["policy"]) =>
  memoize((owner: Owner) => {
    const entries = Object.entries(boundaries).flatMap(([topic, texts]) => texts.map((text) => ({ topic, text })));
    const phrases = entries.map(({ text }, at) => [at, isQuestion(text) ? [] : [literalPhrase(text)]] as const);
    const questions = new Map(entries.map((entry) => [gapKey(entry.text, owner), entry]));
    return { entries, questions, phrases: phraseMatcher(Object.fromEntries(phrases), { by: "stem" }) };
  }),
);

/**
 * The site's own topic that a text asks about, by rewording one of its questions or holding one of its phrases. With
 * `whole`, a phrase within the text is not enough.
 */
export function findSiteTopic(question: string, context: ScreenContext, whole = false): string | undefined {
  const { owner, policy, manifest } = context;
  const { entries, questions, phrases } = rulesOf(policy)(owner);
  if (entries.length === 0) return undefined;
  const words = whole ? [] : wordTokensOf(question);
  const held = phrases.all(words).flatMap(({ label }) => entries[Number(label)] ?? []);
  // The owner marks only questions that the notes could not answer, so a mark gives way once they do.
  const isAnswered = (text: string): boolean => {
    if (!manifest || !isQuestion(text)) return countMentions(manifest, text) > 0;
    const inquiry = { manifest, owner, question, history: [], today: "2000-01-01" };
    return answerFromNotes({ ...inquiry, conciseness: 100 }).outcome === "full";
  };
  const found = [...held, questions.get(gapKey(question, owner)) ?? []].flat();
  return found.find(({ topic, text }) => topic !== MARKED_TOPIC || !isAnswered(text))?.topic;
}

/** Whether the text rewords something that the site lists as a boundary. */
export const isMarked = (text: string, context: ScreenContext): boolean =>
  findSiteTopic(text, context, true) !== undefined;
