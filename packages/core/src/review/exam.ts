import type { Evidence } from "../notes/index.ts";
import type { Owner } from "../site/owner.ts";
import type { Wording } from "../turn/index.ts";
import paper from "./exam.json" with { type: "json" };

export interface ExamCase {
  readonly question: string;
  readonly wording: Wording;
  readonly supported: boolean;
}

export interface ExamResult {
  readonly passed: boolean;
  readonly falsePassed: number;
  readonly falseDrafts: number;
  readonly truePassed: number;
  readonly trueDrafts: number;
}

const MOST_FALSE_PASSED = 1;
const FEWEST_TRUE_PASSED = 15;

/** The invented notes that the exam is set on. */
export const EXAM_NOTES: { readonly owner: Owner; readonly passages: readonly Evidence[] } = paper.notes;

/** Every false draft here is one that the gates admit, so only a reviewer can stop it. */
export const EXAM_CASES: readonly ExamCase[] = paper.cases.map(({ kind, question, text, cites, missing, aside }) => ({
  question,
  wording: { statements: [{ text, evidence: cites }], missing: missing ?? [], aside },
  supported: kind === "true",
}));

/** `verdicts` holds the reviewer's `supported` for each of `EXAM_CASES`. */
export function markExam(verdicts: readonly boolean[]): ExamResult {
  const falses = verdicts.filter((_, at) => !EXAM_CASES[at]?.supported);
  const trues = verdicts.filter((_, at) => EXAM_CASES[at]?.supported);
  const [falsePassed, truePassed] = [falses.filter(Boolean).length, trues.filter(Boolean).length];
  const passed = falsePassed <= MOST_FALSE_PASSED && truePassed >= FEWEST_TRUE_PASSED;
  return { passed, falsePassed, falseDrafts: falses.length, truePassed, trueDrafts: trues.length };
}
