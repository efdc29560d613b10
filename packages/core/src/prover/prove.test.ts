import fc from "fast-check";
import { expect, test } from "vitest";
import { isProved, judge } from "../../test/judge.ts";

const seeded = { seed: 3, numRuns: 300 };

const CHOICES = {
  subject: ["Ana", "Sam", "The team", "Her manager", "We"],
  negation: ["", "never "],
  verb: ["trained", "hired", "managed", "assessed", "led"],
  bound: ["", "about ", "up to ", "at least "],
  figure: ["3", "12", "40", "120", "1,200"],
  people: ["cooks", "porters", "nurses"],
  name: ["Acme", "Borealis", "Corvid Foods"],
  qualifier: [" for a week", " in the pilot", " with Sam", ", in theory", " while Sam was away", " before 2019"],
} as const;
type Parts = Record<keyof typeof CHOICES, string>;

const pick = (part: keyof Parts) => fc.constantFrom<string>(...CHOICES[part]);
const PARTS = Object.keys(CHOICES) as (keyof Parts)[];
const facts = fc
  .record(Object.fromEntries(PARTS.map((part) => [part, pick(part)])))
  .map((parts) => ({ ...parts, subject: "Ana" }) as Parts);
const say = (p: Parts) =>
  `${p.subject} ${p.negation}${p.verb} ${p.bound}${p.figure} ${p.people} at ${p.name}${p.qualifier}.`;
const notesOf = (fact: Parts) => say({ ...fact, subject: "I" });

test("a true sentence in the third person is proved", () => {
  fc.assert(
    fc.property(facts, (fact) => isProved(notesOf(fact), say(fact))),
    seeded,
  );
});

test.each(PARTS)("another %s is never shown as drafted, even when the notes have the word", (part) => {
  fc.assert(
    fc.property(facts, pick(part), (fact, other) => {
      fc.pre(other !== fact[part]);
      const decoy = `Sam mentioned ${other.replace(/^,/, "")} cooks.`;
      return !isProved(`${notesOf(fact)} // ${decoy}`, say({ ...fact, [part]: other }));
    }),
    seeded,
  );
});

test("a sentence is never proved without its qualifier, or with any run of words left out", () => {
  fc.assert(
    fc.property(facts, fc.nat(), fc.integer({ min: 1, max: 4 }), (fact, place, length) => {
      const words = say(fact).split(" ");
      const shorter = words.toSpliced(place % words.length, length).join(" ");
      return !isProved(notesOf(fact), say({ ...fact, qualifier: "" })) && !isProved(notesOf(fact), shorter);
    }),
    seeded,
  );
});

test("no markup, invisible character or look-alike letter is shown as drafted", () => {
  const intruder = fc.constantFrom(
    "<b>",
    "> ",
    "[1]",
    "_",
    "*",
    "\u200b",
    "\u00ad",
    "\u202e",
    "\u0301",
    "а",
    "\0",
    "#",
  );
  fc.assert(
    fc.property(facts, fc.nat(), intruder, (fact, place, text) => {
      const draft = say(fact);
      const at = place % (draft.length + 1);
      return !isProved(notesOf(fact), `${draft.slice(0, at)}${text}${draft.slice(at)}`);
    }),
    seeded,
  );
  expect(isProved("I trained cooks.", "Ana trаined cooks.")).toBe(false);
});

test("the refusal sentence cannot ride on a true one", () => {
  expect(isProved("I teach pastry.", "Ana teaches pastry. That's not in my notes.")).toBe(false);
});

test("a proved sentence is shown on one line", () => {
  expect(judge("I teach pastry.", "Ana teaches\n\n    pastry.")).toMatchObject({
    sentences: [{ shown: [{ kind: "proved", text: "Ana teaches pastry." }] }],
  });
});

test("a question about somebody else needs an answer that names the owner", () => {
  expect(isProved("I built the rota.", "She built the rota.", { question: "What did Priya do?" })).toBe(false);
  expect(isProved("I built the rota.", "She built the rota.", { question: "What did Ana do?" })).toBe(true);
});

test.each([
  [{ name: "Dr Ada King", pronouns: "she/they" }, ["Ada teaches.", "Ada King teaches.", "She teaches.", "They teach."]],
  [{ name: "Jean-Luc O'Neil", pronouns: "xe/xem" }, ["Jean-Luc teaches.", "Jean-Luc O’Neil teaches."]],
  [{ name: "李 明", pronouns: "He/Him" }, ["He teaches.", "李 明 teaches."]],
])("%o is known by every form of the name", (owner, drafts) => {
  expect(drafts.filter((draft) => !isProved("I teach.", draft, { owner }))).toEqual([]);
});
