import { expect, test } from "vitest";
import { adjudicate } from "../adjudicator/index.ts";

const evidence = [{ id: "p1", heading: "", text: "I teach pastry." }];
const quote = { text: null, evidence: ["p1"] };
const judge = (change: object) =>
  adjudicate({ coverage: "full", confidence: 0.9, sentences: [quote], ...change }, { evidence, question: "" });

test.each([
  ["(at coverage)", { coverage: "most" }],
  ["(at sentences.0.evidence)", { sentences: [{ text: "Cut sho" }] }],
  ["not in the agreed form", { honesty: 50 }],
  ["not between 0 and 1", { confidence: 90 }],
  ["says nothing", { sentences: [] }],
  ["makes claims", { coverage: "smalltalk" }],
  ["Sentence 1 is empty", { sentences: [{ ...quote, text: " " }] }],
  ["more than 80 sentences", { sentences: Array(81).fill(quote) }],
  ["a sentence of over 4000", { sentences: [{ ...quote, text: "a".repeat(4001) }] }],
  ["over 20000 characters", { sentences: Array(6).fill({ ...quote, text: "a".repeat(4000) }) }],
  ["more than 20 citations", { sentences: [{ ...quote, evidence: Array(21).fill("p1") }] }],
])("rejects: %s", (reason, change) => {
  expect(judge(change)).toMatchObject({ failures: [{ gate: "schema", reason: expect.stringContaining(reason) }] });
});

test("coverage may come back in another letter case", () => {
  expect(judge({ coverage: "Partial" })).toMatchObject({ admitted: true, coverage: "partial" });
});
