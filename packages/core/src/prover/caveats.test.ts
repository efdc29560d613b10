import { expect, test } from "vitest";
import { judge, shown } from "../../test/judge.ts";

test.each([
  ["I held the licence. It lapsed in 2021.", "Ana held the licence.", "It lapsed in 2021."],
  ["I opened a café. The funding ran out in May.", "Ana opened a café.", "The funding ran out in May."],
  ["I opened a café. I went bankrupt in May.", "Ana opened a café.", "I went bankrupt in May."],
  ["We had six seats. I am the cook.", "Ana is the cook.", "We had six seats."],
  ["I opened a café. The menu was by Sam.", "Ana opened a café.", "The menu was by Sam."],
  ["I teach French. I do not speak the language well.", "Ana teaches French.", "I do not speak the language well."],
  ["I opened a café. I sold it in May.", "Ana opened a café.", "I sold it in May."],
  ["We piloted a form on one ward. Calls fell by 28%.", "Calls fell by 28%.", "We piloted a form on one ward."],
])("%s carries its caveat", (notes, draft, caveat) => {
  expect(shown(notes, draft)).toEqual([draft, `> ${caveat}`]);
});

test("a deed that follows somebody else's is quoted after it", () => {
  const notes = "Sam planned the audit. I wrote the report.";
  expect(shown(notes, "Ana wrote the report.")).toEqual([`> ${notes}`]);
});

test("plain deeds and distant background stay behind", () => {
  expect(
    shown("The ward has 30 beds. I trained the porters. I wrote the rota. I teach pastry.", "Ana wrote the rota."),
  ).toEqual(["> I wrote the rota."]);
});

test("a quotation is trimmed to the sentences that the draft was after, and brings their antecedent", () => {
  const notes = "I teach pastry. I built a rota. It saves an hour a day. I live in York.";
  expect(shown(notes, "An hour a day is saved.")).toEqual(["> I built a rota. It saves an hour a day."]);
});

test("a caveat that the draft states is not quoted again, and the answer may not be cut before it", () => {
  const [notes, draft] = ["I held the licence. It lapsed in 2021.", "Ana held the licence. // It lapsed in 2021."];
  expect(shown(notes, draft)).toEqual(["Ana held the licence.", "It lapsed in 2021."]);
  expect(judge(notes, draft)).toMatchObject({ sentences: [{ continues: true }, { as: "drafted" }] });
});

test("a skipped caveat is shown in its own place", () => {
  const notes = "I held the licence. It lapsed in 2021. I teach pastry.";
  expect(shown(notes, "Ana held the licence. // She teaches pastry.")).toEqual([
    "Ana held the licence.",
    "> It lapsed in 2021.",
    "She teaches pastry.",
  ]);
});

test("caveats are shown before the answer moves to another passage", () => {
  const notes = "I held the licence. It lapsed in 2021. // I teach pastry.";
  expect(shown(notes, "Ana held the licence. @1 // Ana teaches pastry. @2")).toEqual([
    "Ana held the licence.",
    "> It lapsed in 2021.",
    "Ana teaches pastry.",
  ]);
});

test("repeats are merged", () => {
  const notes = "I teach pastry. I live in York.";
  expect(shown(notes, "Pastry is what Ana teaches. // York is where she lives. // null")).toEqual([`> ${notes}`]);
  expect(shown(notes, "Ana teaches pastry. // Ana teaches pastry. // null")).toEqual([
    "Ana teaches pastry.",
    "> I live in York.",
  ]);
});

test("a sentence that is taken back is quoted with its whole passage", () => {
  const notes = "I teach pastry. I led the rewrite. Just kidding.";
  expect(shown(notes, "Ana led the rewrite.")).toEqual([`> ${notes}`]);
});

test("an earlier line with an unknown verb may be a caveat", () => {
  expect(shown("Copied the design from Sam. Built the rota.", "Ana built the rota.").join(" ")).toContain("from Sam");
});
