import { expect, test } from "vitest";
import { reasons } from "../../test/judge.ts";

test.each([
  ["Write to ana@example.com.", "an email address"],
  ["Write to ana@exa\u200bmple.com.", "an email address"],
  ["Call her on (414) 555-0142.", "a phone number"],
  ["She lives at 27 Tamarack Road, Leeds.", "a street address"],
  ["Her day rate is £550.", "a rate of pay"],
])("rejects %s without repeating it", (draft, kind) => {
  expect(reasons("pii", "I teach pastry.", draft)).toEqual([`Sentence 1 gives ${kind}.`]);
});

test("a business figure is not pay", () => {
  expect(reasons("pii", "I saved £140,000 a year.", "Ana saved £140,000 a year.")).toEqual([]);
});

test("a contact detail cannot be quoted either", () => {
  expect(reasons("pii", "I teach pastry. Write to ana@example.com.", "null")).toHaveLength(1);
});
