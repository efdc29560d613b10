import type { Shown } from "../adjudicator/verdict.ts";
import { afterwordsOf } from "./afterwords.ts";
import type { ReplyContext } from "./context.ts";

/** `comments` marks a caveat on what stands before it, which must not be introduced as a separate matter. */
export type Run = Shown & { readonly comments?: true };

/** Quotes each caveat that stands in a passage of its own, after the last run that it bears on. */
export function withAfterwords(shown: readonly Shown[], { manifest, config }: ReplyContext): Run[] {
  const owed = shown.map(({ evidence }) => evidence.flatMap((id) => afterwordsOf(id, manifest, config.owner)));
  const isOwed = (id: string, runs: typeof owed): boolean => runs.flat().some((passage) => passage.id === id);
  const cited = new Set(shown.flatMap(({ evidence }) => evidence));
  return shown.flatMap((run, at): Run[] => [
    run.evidence.some((id) => isOwed(id, owed.slice(at - 1, at))) ? { ...run, comments: true } : run,
    ...[...new Set(owed[at])]
      .filter(({ id }) => !cited.has(id) && !isOwed(id, owed.slice(at + 1)))
      .map(({ id, text }): Run => ({ kind: "quotation", text, evidence: [id], comments: true })),
  ]);
}
