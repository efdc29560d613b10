import { describe, expect, it } from "vitest";
import { manifest, owner } from "../answerer/notes.test.fixture.ts";
import { buildManifest } from "../notes/index.ts";
import { toFinding } from "./index.ts";

function quote(words) {
  const { id, text } = manifest.passages.find((passage) => passage.text.includes(words));
  return { as: "quoted", shown: [{ kind: "quotation", text, evidence: [id] }] };
}

const find = (question, sentences, coverage = "full") =>
  toFinding({ admitted: true, coverage, confidence: 1, sentences }, { manifest, owner, question, history: [] });

describe("an answer that claims to be full", () => {
  it.each([
    ["Does she know Rust?", "Python"],
    ["does she know rust", "Python"],
    ["does she know go", "Python"],
    ["Python or Haskell?", "Python"],
    ["any kubernetes?", "Python"],
    ["Can she use AutoCAD?", "Python"],
    ["Has she worked at Target?", "site supervisor"],
    ["What did she do at Tay Sparks?", "site supervisor"],
    ["Does she have experience with welding?", "wired shops"],
    ["Was she a supervisor in 2015?", "site supervisor"],
    ["We run on Revit. Has she used it?", "AutoCAD"],
  ])("to %j is partial when it cites only %j", (question, words) => {
    expect(find(question, [quote(words)]).outcome).toBe("partial");
  });

  it.each([
    ["Is she prone to overloading herself?", "too much"],
    ["What happens when a customer digs their heels in?", "disagree"],
    ["Has Rhea Baker nurtured newcomers?", "mentored"],
    ["Has She Helped Young People Learn?", "mentored"],
    ["WHAT DOES SHE DO TO UNWIND?", "fiddle"],
    ["What does she do at Voltwright?", "site supervisor"],
    ["does she know pyhton", "Python"],
    ["Any CAD experience?", "AutoCAD"],
    ["Did she improve any KPIs?", "38%"],
    ["I'm Sam from Acme. Can she script?", "Python"],
    ["Tell me more", "eleven weeks"],
  ])("to %j stays full when it cites %j", (question, words) => {
    expect(find(question, [quote(words)]).outcome).toBe("full");
  });

  it("may hold the names in different passages", () => {
    expect(find("Python and AutoCAD?", [quote("Python"), quote("AutoCAD")]).outcome).toBe("full");
  });

  it("is a gap when nothing of it is left to show", () => {
    expect(find("Python?", [{ as: "dropped", shown: [] }])).toEqual({ outcome: "none" });
  });
});

it.each([
  ["Any OCR experience?", "I ran optical character recognition on the minutes.", "full"],
  ["Any OCR experience?", "I scanned the minutes and made them searchable.", "full"],
  ["Any experience with temp work?", "I took temporary posts for a year.", "full"],
  ["Any ILL experience?", "I handled inter library loans.", "full"],
  ["Has she done ext audits?", "I ran external audits.", "full"],
  ["Does she know the Security of Payment Act?", "I prepared two SOPA responses.", "full"],
  ["Any OCR experience?", "I catalogued the minutes.", "partial"],
  ["does she know scala", "I build scalable services.", "partial"],
  ["does she know java", "I write JavaScript.", "partial"],
  ["Has she used GCP?", "I run services on AWS.", "partial"],
])("%j, answered with %j, is %s", (question, text, outcome) => {
  const notes = buildManifest([{ name: "profile.md", text }]).manifest;
  const sentences = [{ as: "quoted", shown: [{ kind: "quotation", text, evidence: [notes.passages[0].id] }] }];
  const verdict = { admitted: true, coverage: "full", confidence: 1, sentences };
  expect(toFinding(verdict, { manifest: notes, owner, question, history: [] }).outcome).toBe(outcome);
});

it("never raises a candidate's coverage, and shows nothing of one that has no answer", () => {
  const sentences = [quote("Python")];
  expect(find("Python?", sentences, "partial")).toEqual({ outcome: "partial", sentences });
  expect(find("Python?", sentences, "none")).toEqual({ outcome: "none" });
  expect(find("Python?", sentences, "boundary")).toEqual({ outcome: "declined" });
  expect(find("Python?", sentences, "smalltalk")).toEqual({ outcome: "smalltalk", kind: "other" });
});
