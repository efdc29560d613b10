import { expect, it } from "vitest";
import { withSubject } from "../answerer/index.ts";
import { manifest, owner } from "../answerer/notes.test.fixture.ts";
import { gapKey, subjectOf } from "./index.ts";

/** Each row is one question, and no two rows are the same one. */
const QUESTIONS = [
  ["Does she know Kubernetes?", "any k8s experience", "Has Rhea used kubernets?", "Are you familiar with KUBERNETES"],
  ["Does she like Kubernetes?"],
  ["Why did she use Kubernetes?"],
  ["When did she use Kubernetes?"],
  ["Where did she use Kubernetes?"],
  ["How many years of Kubernetes?", "How long has she used Kubernetes?"],
  ["Is she Kubernetes certified?"],
  ["Does she know Go?", "golang experience?"],
  ["Does she know C?"],
  ["Does she know C++?"],
  ["Does she know C#?"],
  ["Does she know Java?"],
  ["Does she know JavaScript?", "Has she worked with JS?"],
  ["Does she know Java and Rust?", "rust, java?"],
  ["Did she move from Java to Rust?"],
  ["Did she move from Rust to Java?"],
  ["Where is she based?", "where do you live", "Location?"],
  ["When can she start?", "What's her notice period?"],
  ["Has she won any awards?", "any prizes"],
  ["Does she hold patents?", "Hi, I'm Sam from Acme. Any patents?"],
  [
    "Does she have a security clearance?",
    "Is Rhea security cleared?",
    "What level of security clearance does she hold?",
  ],
  ["Has she worked with Erlang?", "How much Erlang experience does she have?"],
  ["Would she be willing to work with Erlang?", "Is she open to Erlang?"],
  ["Does she have a degree?", "What did she study?"],
  ["Does she have a PhD?", "has she got a doctorate"],
  ["What is her favourite colour?", "what's her favorite color"],
  ["What did she do in 2019?"],
  ["What did she do in 2020?"],
  ["Which tools does she use?"],
  ["Which tools does she not use?"],
  ["Does she speak French?"],
  ["Does she speak German?"],
  ["Is she a scale expert?"],
  ["Is she a Scala expert?"],
  ["Has she worked at a university?"],
  ["Has she worked on the universe?"],
  ["Any hospital experience?"],
  ["Any hospitality experience?"],
  ["Who is she with?"],
  ["What is this for?"],
  ["她住在哪里"],
  ["她会做饭吗"],
];

it.each(QUESTIONS.filter(({ length }) => length > 1))("groups the rewordings of %j", (first, ...others) => {
  expect(others.map((other) => gapKey(other, owner))).toEqual(others.map(() => gapKey(first, owner)));
});

it("keeps different questions apart", () => {
  const keys = QUESTIONS.map(([question]) => gapKey(question, owner));
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});

it("groups by what a model found missing, and titles a gap in the visitor's words", () => {
  const subject = subjectOf("Is Rhea vetted for government work?", owner, ["security clearance"]);
  expect(subject).toEqual(subjectOf("Does she have a security clearance?", owner));
  expect(subject.title).toBe("Security clearance");
});

it("keeps one follow-up apart when it follows different subjects", () => {
  const after = (words, question) => {
    const { id } = manifest.passages.find(({ text }) => text.includes(words));
    return withSubject({ manifest, owner, question, history: [{ question: "", said: "", evidence: [id] }] });
  };
  expect(after("library", "What did it cost?")).toBe("Library rewire: What did it cost?");
  expect(gapKey(after("library", "What did it cost?"), owner)).not.toBe(
    gapKey(after("depot", "What did it cost?"), owner),
  );
  expect(after("library", "Does she know Rust?")).toBe("Does she know Rust?");
  expect(after("library", "Is she any good?")).toBe("Is she any good?");
});
