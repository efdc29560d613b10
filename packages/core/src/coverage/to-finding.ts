import type { Admitted } from "../adjudicator/index.ts";
import { type Inquiry, missingNames } from "../answerer/index.ts";
import type { Finding } from "../turn/index.ts";

/**
 * Checks an admitted candidate's coverage against what it shows. Asked about Rust, an answer that cites only Go is
 * partial, whatever it claims. Ordinary words are not checked, because a good answer often uses none of them.
 */
export function toFinding(verdict: Admitted, inquiry: Inquiry): Finding {
  if (verdict.coverage === "boundary") return { outcome: "declined" };
  if (verdict.coverage === "smalltalk") return { outcome: "smalltalk", kind: "other" };
  const sentences = verdict.sentences.filter(({ shown }) => shown.length > 0);
  if (verdict.coverage === "none" || sentences.length === 0) return { outcome: "none" };
  const cited = sentences.flatMap(({ shown }) => shown.flatMap(({ evidence }) => evidence));
  const full = verdict.coverage === "full" && missingNames(cited, inquiry).length === 0;
  return { outcome: full ? "full" : "partial", sentences };
}
