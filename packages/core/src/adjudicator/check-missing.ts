import { findContactDetails } from "../contact/index.ts";
import { tokensOfEvidence } from "../gates/index.ts";
import type { Evidence } from "../notes/index.ts";
import { findBannedPhrase, type Policy } from "../policy/index.ts";
import { literalPhrase, phraseList, tokensOf, wordTokensOf } from "../text/index.ts";

const MOST_PHRASES = 5;
const MOST_WORDS = 6;
const LONGEST_PHRASE = 60;

/**
 * The phrases that a draft says the notes lack, as the visitor spelt them. A model cannot put words of its own here:
 * one is dropped unless it is in the visitor's message, and nowhere in the notes.
 */
export function checkMissing(
  phrases: readonly string[],
  { question, evidence, policy }: { question: string; evidence: readonly Evidence[]; policy: Policy },
): string[] {
  const asked = phrases.length > 0 ? tokensOf(question) : [];
  const checked = phrases.slice(0, MOST_PHRASES).flatMap((phrase) => {
    const words = phrase.length > LONGEST_PHRASE ? 0 : wordTokensOf(phrase).length;
    if (words === 0 || words > MOST_WORDS) return [];
    const matcher = phraseList([literalPhrase(phrase)], { by: "stem" });
    const [found] = matcher.find(asked);
    if (!found || evidence.some((passage) => matcher.foundIn(tokensOfEvidence(passage)))) return [];
    const typed = question.slice(asked[found.from]?.start, asked[found.to - 1]?.end).replace(/\s+/g, " ");
    return findBannedPhrase(typed, policy) || findContactDetails(typed).length > 0 ? [] : typed;
  });
  return [...new Set(checked)];
}
