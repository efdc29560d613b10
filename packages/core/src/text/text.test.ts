import fc from "fast-check";
import { expect, test } from "vitest";
import {
  figuresIn,
  foldText,
  keysOf,
  literalPhrase,
  negatedIn,
  phraseList,
  phraseMatcher,
  splitSentences,
  stemOf,
  tokensOf,
  wordTokensOf,
} from "./index.ts";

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
  ["I can’t, won't and havent", "i can not , will not and have not"],
  ["C, C#, C++ and the C-suite", "c , c# , c++ and the csuite"],
  ["ASP.NET, .NET, Node.js.Then", "asp .net , .net , nodejs . then"],
  ["What's Zoë O'Neil's P&L?", "what is zoe oneil 's p&l ?"],
  ["A Ph.D in the U.S. on an H-1B", "a phd in the us . on an h1b"],
  ["1,200 in 2019,2020 or 3.10", "1200 in 2019 , 2020 or 3.10"],
  ["sa\u200blary, on-call", "salary , on - call"],
])("tokenises %s", (text, keys) => {
  expect(keysOf(tokensOf(text)).join(" ")).toBe(keys);
});

test("a token's offsets give its text", () => {
  const text = fc.string({ unit: fc.constantFrom(..."Cnts1 .,'’-+#é𝐛", "n't", ".net") });
  const holds = (whole) => tokensOf(whole).every(({ start, end, text }) => whole.slice(start, end) === text);
  fc.assert(fc.property(text, holds), { seed: 1, numRuns: 500 });
});

test("every form of a word has one stem, and an acronym is no plural", () => {
  expect(new Set(["led", "leads", "leading", "lead"].map(stemOf)).size).toBe(1);
  expect(stemOf("children")).toBe(stemOf("child"));
  expect(stemOf("gps")).not.toBe(stemOf("gp"));
});

test.each([
  ["two hundred and fifty thousand", "250000"],
  ["between one hundred and twenty-five-odd", "125 odd"],
  ["£4.2m, a 5m wall, 2m users", "£ 4200000|5 m|2000000 users"],
  ["480 000 euros, EUR40k, R1.3 million", "€ 480000|eur 40000|r 1300000"],
  ["12 300-bed hospitals", "12|300 bed"],
  ["7+ years, 20mg, 5 per cent, v3 of 3.10", "7 years|20 mg|5 %|3.10"],
  ["at Capital One", ""],
])("reads the figures of %s", (text, figures) => {
  const read = figuresIn(tokensOf(text)).map(({ currency, digits, unit }) => [currency, digits, unit]);
  expect(read.map((parts) => parts.filter(Boolean).join(" ")).join("|")).toBe(figures);
});

test.each([
  ["I haven't used Rust, Go or Zig, but I know C.", "not used rust , go or zig ,"],
  ["No Java. Some Go.", "no java"],
  ["I not only cook, I bake.", ""],
])("finds what %s denies", (text, denied) => {
  const tokens = tokensOf(text);
  const negated = negatedIn(tokens);
  expect(keysOf(tokens.filter((_, at) => negated[at])).join(" ")).toBe(denied);
});

test("the longest phrase wins, across a hyphen but not across a comma", () => {
  const matcher = phraseMatcher(
    { status: ["right to work"], task: ["right to work check|audit, [a|the] {count} day course"] },
    { by: "stem", slots: { count: ["{number}, two"] } },
  );
  const find = (text) => matcher.find(tokensOf(text));
  expect(find("Right-to-work checks")).toEqual([{ label: "task", from: 0, to: 6 }]);
  expect(find("Right to work, checks and a 3-day course").map(({ label }) => label)).toEqual(["status", "task"]);
  expect(find("right, to work")).toEqual([]);
});

test("a user's phrase is never read as a pattern", () => {
  const matcher = phraseList(["{secret}, [x]|y", "!!"].map(literalPhrase));
  expect(matcher.foundIn(wordTokensOf("Secret: x y"))).toBe(true);
  expect(matcher.foundIn(wordTokensOf("y!!"))).toBe(false);
});

test("each caller gets its own list of a text's tokens", () => {
  tokensOf("one two").pop();
  expect(keysOf(tokensOf("one two"))).toEqual(["one", "two"]);
});
