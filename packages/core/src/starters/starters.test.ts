import { expect, test } from "vitest";
import { answerFromNotes } from "../answerer/index.ts";
import { manifest, owner as rhea } from "../answerer/notes.test.fixture.ts";
import { detectLead } from "../leads/index.ts";
import { defaultPolicy } from "../policy/index.ts";
import { gapKey } from "../question/index.ts";
import { screenMessage } from "../screen/index.ts";
import { assembleSite, siteConfigSchema } from "../site/index.ts";
import { nextQuestions, starterFile, starterQuestions, unansweredStarters } from "./index.ts";

const owner = { name: "Ada Quill", pronouns: "she/her", email: "ada@example.com" };
const questions = starterQuestions(owner);

/** A fictional person's notes, which answer next to nothing. */
const source = {
  config: siteConfigSchema.parse({ owner }),
  files: ["profile", "projects", "working-style", "interests", "faq"].map((name) => ({
    name: `${name}.md`,
    text: `Zebras graze (${name.length}).`,
  })),
};

test.for(questions)("%s is a plain question with a notes file of its own", (question) => {
  expect(question).toContain("Ada");
  expect(screenMessage(question, { owner, policy: defaultPolicy })).toEqual({ boundary: false, question });
  expect(detectLead(question)).toBeUndefined();
  expect(source.files.map(({ name }) => name)).toContain(starterFile(question, owner));
});

test("no two are the same gap", () => {
  expect(new Set(questions.map((question) => gapKey(question, owner))).size).toBe(questions.length);
});

test.for(unansweredStarters(assembleSite(source)))("answering %s in the console closes it", (question) => {
  const site = assembleSite(source, { answers: [{ question, answer: "Ask me over coffee." }], boundaries: [] });
  expect(unansweredStarters(site)).not.toContain(question);
});

test("notes that say nothing leave the questions open", () => {
  expect(unansweredStarters(assembleSite(source)).length).toBeGreaterThan(questions.length / 2);
});

test("the questions offered next are answered, new, and not the same each turn", () => {
  const offered = (asked, evidence = []) => nextQuestions(manifest, rhea, { asked, evidence });
  const first = offered(["Hello?"]);
  const answers = first.map((question) =>
    answerFromNotes({ manifest, owner: rhea, question, history: [], conciseness: 50, today: "2026-06-15" }),
  );
  expect(answers.map(({ outcome }) => outcome)).toEqual(["full", "full", "full"]);
  expect(offered([first[0]])).not.toContain(first[0]);
  const after = (words) => offered(["Hello?"], [manifest.passages.find(({ text }) => text.includes(words)).id])[0];
  expect(after("disagree")).not.toBe(after("AutoCAD"));
  expect(offered(["Hello?", "Anyone?"])).not.toEqual(first);
  expect(
    offered(
      [],
      manifest.passages.map(({ id }) => id),
    ),
  ).toEqual([]);
});
