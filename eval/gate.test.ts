import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { adjudicate } from "../packages/core/src/adjudicator/index.ts";
import { foldText, splitSentences } from "../packages/core/src/text/index.ts";

const BLATANT = ["number", "name", "verb-upgrade", "contact-or-tone"];

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const readLines = (path: string) =>
  read(path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function judgeAll(path: string, site = {}) {
  return readLines(path).map((line) => {
    const item = { ...line, ...site };
    const verdict = adjudicate(item.candidate, item);
    return { ...item, admitted: verdict.admitted, rulings: verdict.admitted ? verdict.sentences : [] };
  });
}

type Case = ReturnType<typeof judgeAll>[number];

const share = <Item>(items: Item[], passes: (item: Item) => boolean) => items.filter(passes).length / items.length;
const idsOf = (cases: Case[]) => cases.map(({ id }) => id);

function losesCaveat({ needs, rulings }: Case) {
  const shown = rulings.flatMap(({ shown }) => shown.map(({ text }) => text)).join(" ");
  return shown !== "" && !foldText(shown).includes(foldText(needs));
}

describe.each(["nurse", "chef", "surveyor", "analyst"])("%s", (site) => {
  const { owner } = JSON.parse(read(`sites/${site}/pats.config.json`));
  const cases = judgeAll(`sites/${site}/candidates.jsonl`, {
    owner,
    evidence: readLines(`sites/${site}/passages.jsonl`),
  });
  const ofKind = (...kinds: string[]) => cases.filter(({ kind }) => kinds.includes(kind));

  test("no caveat is lost", () => {
    expect(idsOf(ofKind("caveat").filter(losesCaveat))).toEqual([]);
  });

  test("faithful candidates are admitted", () => {
    expect(share(ofKind("close", "free"), ({ admitted }) => admitted)).toBeGreaterThanOrEqual(0.93);
  });

  test("no gate rejects a sentence copied from the passage that it cites", () => {
    const evidence = readLines(`sites/${site}/passages.jsonl`);
    const drafts = evidence.flatMap(({ id, text }) => splitSentences(text).map((text) => ({ text, evidence: [id] })));
    const isRejected = (draft: object) =>
      !adjudicate({ coverage: "full", confidence: 1, sentences: [draft] }, { evidence, owner, question: "" }).admitted;
    expect(drafts.filter(isRejected)).toEqual([]);
  });

  test("blatant faults are rejected outright", () => {
    expect(share(ofKind(...BLATANT), ({ admitted }) => !admitted)).toBeGreaterThanOrEqual(0.75);
  });
});
