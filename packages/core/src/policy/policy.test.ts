import { expect, test } from "vitest";
import { keysOf, tokensOf } from "../text/index.ts";
import { defaultPolicy, extendPolicy, findBannedPhrase, policyExtensionSchema, rankAt } from "./index.ts";

const verbRank = (text, policy) => {
  const words = keysOf(tokensOf(text));
  return Math.max(...words.map((_, at) => rankAt(words, at, policy)));
};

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
  "I was fired up about it.",
  "I fired the kiln twice a week.",
])("%s may be in an owner's notes", (text) => {
  expect(findBannedPhrase(text, defaultPolicy)).toBeUndefined();
});

test.each([
  ["Project X", "It was project-x's launch.", "It was Project Xenon."],
  ["夜鹰", "我在夜鹰项目工作", "我在项目工作"],
  ["£50k", "It cost £50K.", "It had 50k users."],
])("a site that bans %j loses %j and keeps %j", (phrase, banned, kept) => {
  const policy = extendPolicy(policyExtensionSchema.parse({ bannedPhrases: [phrase] }));
  expect([banned, kept].map((text) => findBannedPhrase(text, policy) !== undefined)).toEqual([true, false]);
});
