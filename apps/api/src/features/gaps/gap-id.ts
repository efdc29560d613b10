import { createHash } from "node:crypto";
import { gapKey } from "@pats/core/question";
import type { Owner } from "@pats/core/site";
import { foldText } from "@pats/core/text";

/** The gap that a question belongs to. Questions with no key, such as "Why?", are not all one gap. */
export function gapIdOf(question: string, owner: Owner): string {
  const key = gapKey(question, owner) || foldText(question);
  return createHash("sha256").update(key).digest("hex").slice(0, 20);
}
