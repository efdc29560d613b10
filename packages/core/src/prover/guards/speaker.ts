import { memoize, PREPOSITIONS } from "../../text/index.ts";
import { findRival } from "../people.ts";
import { firstPersonRole, isOwnersPronoun, NAME } from "../persona.ts";
import type { Sentence, Source } from "../source.ts";
import { FRAMES } from "../words/index.ts";
import { followsPlural } from "./antecedents.ts";

const WE = /^(?:we|us|ours|ourselves)$/;
const SIGNATURE = /(?:\s[–—-]{1,2} ?|\()\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?(?:,[^.;]{0,60})?\)?\.?$/u;
const ATTRIBUTION_TOKENS = 8;

/** Speech without quotation marks: "Sam said: I built it", "Sam: I built it", "I built it, says Sam". */
function reportsSpeech({ tokens, keys, source }: Sentence): boolean {
  const first = tokens.findIndex((_, at) => firstPersonRole(tokens, at));
  const last = tokens.findLastIndex((_, at) => firstPersonRole(tokens, at));
  return keys.some((key, at) => {
    if (!/^[,:(—-]$/.test(key)) return false;
    if (at < last) {
      const lead = keys.slice(Math.max(0, at - (key === ":" ? ATTRIBUTION_TOKENS : 3)), at);
      return (key === ":" && at < first) || (key !== "-" && FRAMES.reporting.foundIn(lead));
    }
    if (keys.length - at > ATTRIBUTION_TOKENS || /^(?:and|but|who|which)$/.test(keys[at + 1] ?? "")) return false;
    const hasSpeaker =
      FRAMES.hearsay.has(keys[at + 1]) ||
      findRival(tokens.slice(at), source.persona) !== "none" ||
      /^(?:s?he|they)$/.test(keys[at + 1] ?? "");
    return hasSpeaker && FRAMES.reporting.foundIn(keys.slice(at));
  });
}

/** Whoever says "I" and also speaks of the owner by name, or signs the passage, is not the owner. */
const hasOtherWriter = memoize(({ sentences, evidence }: Source): boolean => {
  const namesOwner = ({ keys }: Sentence): boolean =>
    keys.some((key, at) => key === NAME && !/^(?:am|is|me)$/.test(keys[at - 1] ?? ""));
  return SIGNATURE.test(evidence.text.slice(-100)) || sentences.some(namesOwner) || sentences.some(reportsSpeech);
});

/** Whether each "I" is the owner, there is no "we", and no other word could be taken for the owner. */
export function hasClearSpeaker({ tokens, subject, source }: Sentence): boolean {
  const own = tokens.filter(({ quoted, text }) => !quoted && text !== "US").map(({ key }) => key);
  if (own.some((key) => WE.test(key))) return false;
  const saysI = tokens.some((_, at) => firstPersonRole(tokens, at));
  if ((saysI && source.narrated) || ((saysI || subject.kind === "implied") && hasOtherWriter(source))) return false;
  // Where the owner says "I", "she" is somebody else, but a visitor would take it for the owner.
  const isClear = (key: string, at: number): boolean =>
    /^(?:them|him)$/.test(key) || (key === "their" && PREPOSITIONS.has(own[at - 1]) && followsPlural(own, at));
  return source.narrated || !own.some((key, at) => isOwnersPronoun(key, source.persona) && !isClear(key, at));
}
