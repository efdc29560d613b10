import type { AdjudicationContext, Admitted, Rejected } from "../adjudicator/index.ts";
import { adjudicate, candidateSchema } from "../adjudicator/index.ts";
import type { Comparison, Requirement, Statement } from "../turn/index.ts";
import { type DraftedRow, rowsReviewSchema, rowsSchema } from "./posting-prompts.ts";

export const MOST_PASSAGES: number = 3;

/** A model's rows, once the gates have passed what they cite. A row from a plain candidate has no status. */
export interface AdmittedRows extends Pick<Admitted, "admitted" | "coverage" | "confidence"> {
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
  if (!numbered[0]) return { admitted: false, failures: [{ gate: "schema", reason: "The draft has no usable rows." }] };
  const sentences = numbered.flatMap(({ evidence }) => (evidence.length > 0 ? { text: null, evidence } : []));
  const verdict = adjudicate({ sentences, coverage: sentences.length > 0 ? "full" : "none", confidence }, context);
  const rows = numbered.map((row) => ({ ...row, evidence: [...new Set(row.evidence)].slice(0, MOST_PASSAGES) }));
  return verdict.admitted ? { ...verdict, rows } : verdict;
}

/** The models' rows in place of the search's. Only the reviewer's output, `review`, can make a row more than related. */
export function withRows(
  searched: Comparison,
  { rows }: AdmittedRows,
  review: unknown,
  factOf: (id: string) => Statement | undefined,
): Comparison {
  const verdicts = rowsReviewSchema.safeParse(review).data?.rows ?? [];
  const requirements = searched.requirements.map((found, at): Requirement => {
    const { text, priority } = found;
    const { status, evidence: cited } = rows.find(({ n }) => n === at + 1) ?? {};
    const said = verdicts.flatMap(({ n, supported }) => (n === at + 1 ? supported : []));
    const confirmed = said.length > 0 && !said.includes(false) ? status : undefined;
    const isEmpty = status === "unknown" || !cited?.length;
    if (!cited || (isEmpty && said.includes(false))) return found;
    if (isEmpty) return { text, priority, status: "unknown", evidence: [], silent: confirmed === "unknown" };
    const facts = cited.flatMap((id) => factOf(id) ?? []);
    const evidence = [...new Set([...cited.filter((id) => !factOf(id)), ...facts.flatMap((fact) => fact.evidence)])];
    const row = { text, priority, evidence, note: facts.map((fact) => fact.text).join(" ") };
    const doubtful = status ? status !== "met" : found.doubtful === true && found.evidence[0] === evidence[0];
    return confirmed ? { ...row, status: confirmed } : { ...row, status: "related", doubtful };
  });
  return { ...searched, requirements };
}
