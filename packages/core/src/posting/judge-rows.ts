import { type AdjudicationContext, adjudicate, candidateSchema, type Rejected } from "../adjudicator/index.ts";
import type { Comparison, Requirement, Statement } from "../turn/index.ts";
import { type DraftedRow, rowsReviewSchema, rowsSchema } from "./posting-prompts.ts";

export const MOST_PASSAGES: number = 3;

/** A model's rows, once the gates have passed what they cite. A row from a plain candidate has no status. */
export interface AdmittedRows {
  readonly admitted: true;
  readonly coverage: "full" | "none";
  readonly confidence: number;
  readonly rows: readonly (Omit<DraftedRow, "status"> & Partial<DraftedRow>)[];
}

/** A plain candidate is read if it has a sentence for each requirement, or none at all. Its wording is never used. */
function readRows(output: unknown, count: number): Pick<AdmittedRows, "rows" | "confidence"> | undefined {
  const { sentences = [], confidence } = candidateSchema.safeParse(output).data ?? {};
  if (confidence === undefined) return rowsSchema.safeParse(output).data;
  const rows = Array.from({ length: count }, (_, at) => ({ n: at + 1, evidence: sentences[at]?.evidence ?? [] }));
  return sentences.length === count || sentences.length === 0 ? { rows, confidence } : undefined;
}

/** Runs the gates on a model's rows for `count` requirements. */
export function adjudicateRows(output: unknown, count: number, context: AdjudicationContext): AdmittedRows | Rejected {
  const { rows: drafted = [], confidence = 0 } = readRows(output, count) ?? {};
  const numbered = Array.from({ length: count }, (_, at) => drafted.find(({ n }) => n === at + 1) ?? []).flat();
  if (numbered.length === 0)
    return {
      admitted: false,
      failures: [{ gate: "schema", reason: "The draft does not have a row for each requirement." }],
    };
  const sentences = numbered.flatMap(({ evidence }) => (evidence.length > 0 ? { text: null, evidence } : []));
  const coverage = sentences.length > 0 ? "full" : "none";
  const verdict = adjudicate({ sentences, coverage, confidence }, context);
  const rows = numbered.map((row) => ({
    ...row,
    evidence: row.status === "unknown" ? [] : [...new Set(row.evidence)].slice(0, MOST_PASSAGES),
  }));
  return verdict.admitted ? { admitted: true, coverage, confidence, rows } : verdict;
}

/** What the reviewer said of each row, by number. Undefined for anything that is not in its schema. */
export function readRowsReview(output: unknown): Map<number, boolean> | undefined {
  const rows = rowsReviewSchema.safeParse(output).data?.rows;
  // A row that was judged twice stands only if it passed both times.
  return (
    rows && new Map([...rows, ...rows.filter(({ supported }) => !supported)].map(({ n, supported }) => [n, supported]))
  );
}

/** The models' rows in place of the search's. `factOf` gives what an id stands for, if code worked it out from dates. */
export function withRows(
  searched: Comparison,
  { rows }: AdmittedRows,
  review: ReadonlyMap<number, boolean> | undefined,
  factOf: (id: string) => Statement | undefined,
): Comparison {
  const requirements = searched.requirements.map((found, at): Requirement => {
    const { status = "related", evidence: cited } = rows.find(({ n }) => n === at + 1) ?? {};
    const [confirmed, asked] = [
      status === "related" ? undefined : review?.get(at + 1),
      { text: found.text, priority: found.priority },
    ];
    if (!cited || (cited.length === 0 && confirmed === false)) return found;
    if (cited.length === 0)
      return { ...asked, status: "unknown", evidence: [], silent: confirmed === true && status === "unknown" };
    const facts = cited.flatMap((id) => factOf(id) ?? []);
    const evidence = [...new Set([...cited.filter((id) => !factOf(id)), ...facts.flatMap((fact) => fact.evidence)])];
    const row = { ...asked, evidence, note: facts.map(({ text }) => text).join(" ") || undefined };
    if (confirmed) return { ...row, status };
    const doubtful =
      status === "partly" || status === "unmet" || (found.doubtful === true && found.evidence[0] === evidence[0]);
    return { ...row, status: "related", doubtful };
  });
  return { ...searched, requirements };
}
