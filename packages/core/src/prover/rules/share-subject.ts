import { AUXILIARIES, isPast } from "../../text/index.ts";
import type { Sentence } from "../source.ts";
import { isSimple, verbAfter } from "../syntax.ts";
import type { Slot } from "../wording.ts";

/**
 * Whether a second verb stays out of the first one's reach once its subject is gone. "Has not hired staff and trained
 * them" denies both, and "never led it and wrote the plan" may.
 */
export function staysApart(first: readonly string[], second: string): boolean {
  const [opener = ""] = first;
  const reaches = AUXILIARIES.has(opener) || first.length > 1;
  return !reaches || AUXILIARIES.has(second) || (!isPast(second) && first.length === 1);
}

/** "I ran planning, but I did not write reviews" may lose its second "I", which follows a simple clause about the owner. */
export function shareSubject({ tokens, keys, subject }: Sentence, slots: readonly Slot[]): Slot[] {
  if (subject.kind === "other") return [...slots];
  let from = subject.at + 1;
  return slots.map((slot, at) => {
    if (slot.kind !== "owner" || slot.role !== "subject" || at < from) return slot;
    const start = from;
    const verb = verbAfter(tokens, start);
    from = at + 1;
    // Without the comma it may be "Sam and I".
    const isJoined = keys[at - 1] === "but" || (keys[at - 1] === "and" && keys[at - 2] === ",");
    const isApart =
      keys[at - 1] === "but" || staysApart(keys.slice(start, verb + 1), keys[verbAfter(tokens, from)] ?? "");
    const followsMainClause = start === subject.at + 1;
    const optional = isJoined && isApart && followsMainClause && isSimple(tokens.slice(0, at - 1), verb);
    return { ...slot, optional };
  });
}
