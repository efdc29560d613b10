import fc from "fast-check";
import { expect, it } from "vitest";
import { mayMatch } from "./may-match.ts";

it.each([
  [/notice period|when can (?:she|you) start/, "when did she start"],
  [/(?<!not )open to/, "open for"],
  [/colou?r(?= blind)/i, "Colour chart"],
])("rules out %s for %j", (pattern, text) => expect(mayMatch(pattern, text)).toBe(false));

it("never rules out a text that matches", () => {
  const { source } = fc.letrec((tie) => ({
    source: fc.array(tie("part"), { minLength: 1, maxLength: 3 }).map((parts) => parts.join("")),
    part: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        "ab",
        "aba",
        "bab a",
        "ba",
        "abab?",
        "abb?",
        "ab*",
        "ab+",
        "ab{0,2}",
        "b{1,2}",
        "|",
        "[ab)|]",
        "\\x61b",
        "\\bab",
        "Ab",
      ),
      fc
        .tuple(fc.constantFrom("(", "(?:"), tie("source"), fc.constantFrom(")", ")?", ")*", ")+", "){0,2}"))
        .map((parts) => parts.join("")),
      fc.tuple(fc.constantFrom("(?=", "(?!", "(?<=", "(?<!"), tie("source")).map((parts) => `${parts.join("")})`),
    ),
  }));
  const text = fc.string({ unit: fc.constantFrom("a", "b", "A", " "), maxLength: 7 });
  const property = fc.property(source, fc.constantFrom("", "i"), text, (pattern, flags, typed) => {
    const compiled = new RegExp(pattern, flags);
    expect(mayMatch(compiled, typed) || !compiled.test(typed)).toBe(true);
  });
  fc.assert(property, { seed: 5, numRuns: 3000 });
});
