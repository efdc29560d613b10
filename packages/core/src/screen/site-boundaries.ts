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

/** The site's own topic that a text asks about, by holding one of its phrases or rewording one of its questions. */
export function findSiteTopic(
  question: string,
  { owner, policy, manifest }: ScreenContext,
  whole = false,
): string | undefined {
  const { entries, questions, phrases } = rulesOf(policy)(owner);
  if (entries.length === 0) return undefined;
  const words = whole ? [] : wordTokensOf(question);
  const held = phrases.all(words).flatMap(({ label }) => entries[Number(label)] ?? []);
  // A mark closes a gap, so it has nothing to say where the notes speak.
  const isAnswered = (text: string): boolean =>
    manifest !== undefined &&
    (isQuestion(text)
      ? answerFromNotes({ manifest, owner, question, history: [], conciseness: 100, today: "2000-01-01" }).outcome ===
        "full"
      : countMentions(manifest, text) > 0);
  const found = [...held, questions.get(gapKey(question, owner)) ?? []].flat();
  return found.find(({ topic, text }) => topic !== MARKED_TOPIC || !isAnswered(text))?.topic;
}

/** Whether the text rewords something that the site lists as a boundary. */
export const isMarked = (text: string, context: ScreenContext): boolean =>
  findSiteTopic(text, context, true) !== undefined;
