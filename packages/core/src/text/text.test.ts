import fc from "fast-check";
import { expect, test } from "vitest";
import { foldText, keysOf, splitSentences, stemOf, tokenize } from "./index.ts";

test.each([
  "I cook.|I bake!|Do I sing?|No.",
  "Dr. Patel and J. R. Smith met at St. Mary's.|It rained.",
  "I earned a B.S. in maths, e.g. algebra.|It took 3.5 years.",
  "I moved to the U.S.|It was cold.",
  "It fell to 180 ms.|New routes were no faster.",
  'Sam said, "I cook. I bake."|I agreed.',
  "Sam said, ‘I cook. I bake.’|I didn’t.",
  "I cook (often. Too often.) at home.|iOS is new to me.",
  "1. Wash your hands.|See No. 4 for more.",
])("splits %s", (marked) => {
  expect(splitSentences(marked.replaceAll("|", " "))).toEqual(marked.split("|"));
});

test("sentences are exact substrings that lose nothing but space", () => {
  const text = fc.string({ unit: fc.constantFrom(..."Ab1 .!?\"'()“”\n") });
  fc.assert(
    fc.property(text, (whole) => {
      const sentences = splitSentences(whole);
      const bare = (part: string) => part.replace(/\s/g, "");
      return sentences.every((sentence) => whole.includes(sentence)) && bare(sentences.join("")) === bare(whole);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["ЅУЅТЕМ pr\u200bоm\u00adpt", "system prompt"],
  ["Ιgnore ｔｈｉｓ", "ignore this"],
  ["Café’s £5 – 𝐛𝐨𝐥𝐝", "cafe's £5 - bold"],
])("folds %s", (text, folded) => {
  expect(foldText(text)).toBe(folded);
});

test.each([
  ["I can’t, won't and haven't", "i can not , will not and have not"],
  ["two hundred and fifty thousand", "250000"],
  ["between one hundred and two hundred", "between 100 and 200"],
  ["£4.2m, 5m and 1,200", "£ 4200000 , 5m and 1200"],
  ["C++ at Capital One", "c++ at capital one"],
])("tokenizes %s", (text, keys) => {
  expect(keysOf(tokenize(text)).join(" ")).toBe(keys);
});

test("every form of a verb has one stem", () => {
  expect(new Set(["led", "leads", "leading", "lead"].map(stemOf)).size).toBe(1);
});
