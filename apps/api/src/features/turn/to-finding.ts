import type { Admitted } from "@pats/core/adjudicator";
import { passageById } from "@pats/core/notes";
import { quoteAbout } from "@pats/core/reply";
import type { Review } from "@pats/core/review";
import type { Finding } from "@pats/core/turn";
import { briefingOf, type Inquiry } from "./inquiry.ts";

/** What a visitor may read of an admitted draft. Its wording is there only if `review` found it supported. */
export function toFinding(verdict: Admitted, review: Review | undefined, inquiry: Inquiry): Finding {
  const { coverage, sentences, wording } = verdict;
  if (coverage === "boundary") return { outcome: "declined" };
  if (coverage === "smalltalk") return { outcome: "smalltalk", kind: "other" };

  const { sourcesOf } = briefingOf(inquiry);
  const passagesOf = (ids: readonly string[]): string[] => [...new Set(ids.flatMap(sourcesOf))];
  const drafted = wording.statements.map(({ text, evidence }) => ({ text, evidence: passagesOf(evidence) }));
  const statements = review?.supported ? drafted : [];
  const worded = new Set(statements.flatMap(({ evidence }) => evidence));
  const quotes = passagesOf(sentences.flatMap(({ shown }) => shown.flatMap(({ evidence }) => evidence)))
    .flatMap((id) => (!worded.has(id) && passageById(inquiry.site.manifest, id)) || [])
    .map((passage) => {
      const about = drafted.filter(({ evidence }) => evidence.includes(passage.id)).map(({ text }) => text);
      return quoteAbout(passage, [inquiry.question, ...about].join(" "));
    });
  return {
    outcome: coverage === "full" && review?.answers === false ? "partial" : coverage,
    statements,
    quotes,
    // What the reviewer refused may have been the claim that the notes lack something.
    missing: review?.supported === false ? [] : wording.missing,
    aside: review?.supported && inquiry.dials.humor > 0 ? wording.aside : undefined,
    byModel: true,
    subject: verdict.subject,
  };
}
