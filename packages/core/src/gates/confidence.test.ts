import { expect, test } from "vitest";
import { adjudicate } from "../adjudicator/index.ts";
import { extendPolicy, policyExtensionSchema } from "../policy/index.ts";

const evidence = [{ id: "p1", heading: "", text: "I teach pastry." }];
const claims = { coverage: "full", sentences: [{ text: null, evidence: ["p1"] }] };
const admits = (candidate: object, minimumConfidence?: number) =>
  adjudicate(candidate, {
    evidence,
    question: "",
    policy: extendPolicy(policyExtensionSchema.parse({ minimumConfidence })),
  }).admitted;

test("claims need the minimum, and a refusal does not", () => {
  expect(admits({ ...claims, confidence: 0.5 })).toBe(true);
  expect(admits({ ...claims, confidence: 0.49 })).toBe(false);
  expect(admits({ coverage: "none", confidence: 0, sentences: [] })).toBe(true);
});

test("a site can raise the minimum and cannot lower it", () => {
  expect(admits({ ...claims, confidence: 0.7 }, 0.8)).toBe(false);
  expect(admits({ ...claims, confidence: 0.3 }, 0.1)).toBe(false);
});
