import { HEADING_SEPARATOR } from "../notes/index.ts";
import { isSubject, type Term } from "../question/index.ts";
import { isProperName, isVerb, type Need, type Phrase } from "./need.ts";
import { keysOf, type Reading } from "./reading.ts";

/** The share of a requirement that a sentence must hold when it has a phrase only in other words. */
const SHARE_IN_OTHER_WORDS = 0.45;

/** Nouns for handling a thing, which say nothing without the thing. */
const GENERAL = /^(?:management|development|leadership|delivery|support|operations|projects?)$/i;

const isSeveralWords = ({ text }: Term): boolean => text.includes(" ");

/** What a phrase is about. "Audit" is a verb in "audit suppliers" and a noun in "clinical audit". */
function nounsOf(phrase: Phrase): Term[] {
  const isDeed = (term: Term, at: number): boolean => isVerb(term) && (at === 0 || term.text.endsWith("ing"));
  return phrase.filter((term, at) => isSubject(term) && !isDeed(term, at));
}

/**
 * Whether a sentence is on the subject of some part of a requirement. It is worth showing when nothing bears on the
 * whole, because "not covered" would then be untrue, but it never covers the requirement.
 */
export function comesNear({ terms, phrases }: Need, { passage, share, held, stated, whole }: Reading): boolean {
  // "VAT returns" is not near other returns, but "UK driving licence" is near a driving licence.
  const lacksName = terms.some((term) => isProperName(term) && !held.includes(term));
  if (lacksName) return stated.some((term) => isSubject(term) && isSeveralWords(term));
  if (share === 1 && held.some((term) => isProperName(term) || (isSeveralWords(term) && !term.topic))) return true;
  const things = phrases.filter((phrase) => nounsOf(phrase).length > 0);
  return things.some((phrase, at) => {
    const nouns = nounsOf(phrase);
    const head = nouns.at(-1);
    if (!head || !held.includes(head)) return false;
    if (isSeveralWords(head)) return stated.includes(head) || share >= SHARE_IN_OTHER_WORDS;
    // One word has to be the very word, and a narrower thing than it needs a whole section on the subject.
    const hasHead = (text: string): boolean => keysOf(text).includes(` ${head.key} `);
    if (hasHead(passage.heading.split(HEADING_SEPARATOR).at(-1) ?? "")) return !GENERAL.test(head.text);
    // In "communication with patients" a mention of patients is beside the point.
    const isMain = things.slice(1, at + 1).every(([first]) => first?.listed);
    return isMain && nouns.length === 1 && hasHead(passage.text) && (phrase.length > 1 || whole.includes(phrase));
  });
}

/** A sentence that has "data" and "model" apart is not about the "data models" that are all a requirement names. */
export function isScattered({ phrases: [phrase = [], ...others] }: Need, { stated }: Reading): boolean {
  const nouns = nounsOf(phrase);
  return others.length === 0 && nouns.length > 1 && nouns.every((noun) => stated.includes(noun));
}
