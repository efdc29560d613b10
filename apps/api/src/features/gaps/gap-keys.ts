import { createHash } from "node:crypto";
import { subjectOf } from "@pats/core/question";
import type { Owner } from "@pats/core/site";
import { foldText } from "@pats/core/text";

const hash = (key: string): string => createHash("sha256").update(key).digest("hex").slice(0, 20);

/** The id of the gap that a question starts. */
export const gapIdOf = (question: string, owner: Owner, missing: readonly string[] = []): string =>
  hash(subjectOf(question, owner, missing).key);

/** What leads an ask to a gap, the surest first: its very words, what the notes lacked, and its question's subject. */
export function keysOf({ question, missing }: { question: string; missing: string[] }, owner: Owner): string[] {
  const subjects = [gapIdOf(question, owner, missing), ...(missing.length > 0 ? [gapIdOf(question, owner)] : [])];
  return [hash(`"${foldText(question)}"`), ...new Set(subjects)];
}
