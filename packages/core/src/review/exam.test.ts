import { expect, test } from "vitest";
import { adjudicate } from "../adjudicator/index.ts";
import { draftText, EXAM_CASES, EXAM_NOTES, markExam, reviewPrefix } from "./index.ts";

test("the gates admit every case whole, so the exam tests the reviewer alone", () => {
  const { passages: evidence, owner } = EXAM_NOTES;
  const altered = EXAM_CASES.flatMap(({ question, wording }) => {
    const candidate = { coverage: "partial", confidence: 1, ...wording, sentences: wording.statements };
    const { statements: _, ...drafted } = candidate;
    const verdict = adjudicate(drafted, { evidence, question, owner });
    return verdict.admitted && draftText(verdict.wording) === draftText(wording) ? [] : [draftText(wording), verdict];
  });
  expect(altered).toEqual([]);
});

test("no draft stands inside another, or in the prompt", () => {
  const texts = [...EXAM_CASES.map(({ wording }) => draftText(wording)), reviewPrefix(EXAM_NOTES, EXAM_NOTES.owner)];
  expect(texts.filter((text) => texts.filter((other) => other.includes(text)).length > 1)).toEqual([]);
});

test.each([
  [0, 20, true],
  [1, 15, true],
  [2, 20, false],
  [0, 14, false],
])("passing %i false drafts and %i true ones: %s", (falsePassed, truePassed, passed) => {
  const left = { true: truePassed, false: falsePassed };
  const verdicts = EXAM_CASES.map(({ supported }) => left[`${supported}`]-- > 0);
  expect(markExam(verdicts)).toEqual({ passed, falsePassed, falseDrafts: 40, truePassed, trueDrafts: 20 });
});
