import type { DialStop } from "../turn/index.ts";

const LENGTHS: Readonly<Record<DialStop, string>> = {
  0: "Tell the story in six to nine sentences: the answer first, then its background and results, then one or two related notes that the visitor did not ask about.",
  25: "Give a full answer in four or five sentences: the answer first, then its context and results.",
  50: "Answer in two or three sentences: the answer first, then the best supporting detail.",
  75: "Answer in one or two sentences from a single passage, with no background.",
  100: "Answer in exactly one sentence: the shortest in the notes that answers the question.",
};

/** The one instruction that varies with the dials. It follows the cached prefix. Humor never goes to a provider. */
export function promptTone(conciseness: DialStop): string {
  return `Length: ${LENGTHS[conciseness]}`;
}
