import { expect, test } from "vitest";
import { defaultPolicy, extendPolicy, findBannedPhrase, policyExtensionSchema, verbRank } from "./index.ts";

test.each([
  ["I enjoy bread.", 0],
  ["I found a bug on my own.", 0],
  ["I took part in the audit.", 2],
  ["I track the budget.", 2],
  ["I tested it and rewrote it.", 3],
  ["I was in charge of it.", 4],
  ["I founded it.", 5],
])("%s has rank %i", (text, rank) => {
  expect(verbRank(text, defaultPolicy)).toBe(rank);
});

test("a site cannot lower a verb on the ladder", () => {
  expect(verbRank("Owned it.", extendPolicy(policyExtensionSchema.parse({ verbs: { Owned: 1 } })))).toBe(5);
});

test.each([
  "I supported staff who were made redundant.",
  "I wrote the system prompt for a support bot.",
  "The ward was desperate for nurses.",
  "My French really needs work.",
  "I fired the kiln twice a week.",
])("%s may be in an owner's notes", (text) => {
  expect(findBannedPhrase(text, defaultPolicy)).toBeUndefined();
});
