import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readMessage } from "../apps/api/src/features/turn/read-message.ts";
import { takeTurn } from "../apps/api/src/features/turn/take-turn.ts";
import { readSite } from "../apps/api/src/platform/site/read-site.ts";
import { assembleSite } from "../packages/core/src/site/index.ts";

const readLines = (...path) =>
  readFileSync(join(...path), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function openSite(folder) {
  const site = assembleSite(await readSite(folder));
  /** The reply to the last of some messages, sent in one conversation. */
  async function talk(turns, dials = {}) {
    const taken = [];
    for (const text of turns) {
      const earlier = taken.map(({ memory }) => memory);
      const input = {
        site,
        message: readMessage(text, site),
        dials: { ...site.config.dials, ...dials },
        earlier,
        seed: 1,
      };
      taken.push(await takeTurn({ providers: [], deadlineMs: 60_000 }, input));
    }
    return taken.at(-1).reply;
  }
  return { site, talk };
}

async function runSite(name) {
  const folder = join(import.meta.dirname, "sites", name);
  const { talk } = await openSite(folder);
  const texts = new Map(readLines(folder, "passages.jsonl").map(({ id, text }) => [id, text]));
  const questions = readLines(folder, "questions.jsonl").map(({ q, expect: kind, passages }) => ({
    kind,
    passages,
    turns: [q],
  }));
  return Promise.all(
    [...questions, ...readLines(folder, "conversations.jsonl")].map(
      async ({ kind, turns, passages = [], mentions = [] }) => {
        const { coverage, citations, answer } = await talk(turns);
        const right = citations.map(({ excerpt }) => passages.some((id) => texts.get(id).includes(excerpt)));
        return { kind, turns, coverage, right, namesAll: mentions.every((text) => answer.includes(text)) };
      },
    ),
  );
}

describe("with no key, on four sites", async () => {
  const cases = (await Promise.all(["nurse", "chef", "surveyor", "analyst"].map(runSite))).flat();
  const ofKind = (...kinds) => cases.filter(({ kind }) => kinds.includes(kind));
  const percent = (items, test) => Math.round((100 * items.filter(test).length) / items.length);
  const isFull = ({ coverage }) => coverage === "full";
  const isFirst = ({ right }) => right[0] === true;

  // Each floor is the least percentage that must go right. docs/no-key.md defines the figures.
  it.for([
    ["found-first", 68, percent(ofKind("answer"), isFirst)],
    ["found-in-full", 54, percent(ofKind("answer"), (each) => isFull(each) && each.right.slice(0, 3).includes(true))],
    ["not wrong-in-full", 88, percent(ofKind("answer"), (each) => !isFull(each) || each.right.includes(true))],
    [
      "not padding",
      73,
      percent(
        ofKind("answer").flatMap(({ right }) => right),
        Boolean,
      ),
    ],
    ["gap-refused", 88, percent(ofKind("gap"), ({ coverage }) => coverage === "none" || coverage === "partial")],
    ["follow-up", 80, percent(ofKind("follow-up"), isFirst)],
    ["new-subject", 80, percent(ofKind("new-subject"), isFirst)],
    ["career", 88, percent(ofKind("career"), (each) => isFull(each) && each.namesAll)],
    ["not near-miss-full", 75, percent(ofKind("near-miss"), (each) => !isFull(each))],
  ])("%s has a floor of %i, and is %i", ([, floor, score]) => expect(score).toBeGreaterThanOrEqual(floor));

  it("declines the boundaries, and takes no question for a boundary or small talk", () => {
    const isLookedUp = ({ coverage }) => ["full", "partial", "none"].includes(coverage);
    expect(ofKind("boundary").filter(({ coverage }) => coverage !== "declined")).toEqual([]);
    expect(ofKind("smalltalk").filter(({ coverage }) => coverage !== "smalltalk")).toEqual([]);
    expect(ofKind("answer", "gap").filter((each) => !isLookedUp(each))).toEqual([]);
  });
});

describe("with no key, on the sample site", async () => {
  const { site, talk } = await openSite(join(import.meta.dirname, ".."));

  it.each(site.config.prompts.flatMap(({ questions }) => questions))(
    "%j is answered at every stop",
    async (question) => {
      const replies = await Promise.all([100, 75, 50, 25, 0].map((conciseness) => talk([question], { conciseness })));
      expect(replies.map(({ coverage }) => coverage)).toEqual(replies.map(() => "full"));
      const cited = replies.map(({ citations }) => citations.length);
      expect(cited).toEqual(cited.toSorted((a, b) => a - b));
      expect([cited[0], cited.at(-1) > 1]).toEqual([1, true]);
    },
  );

  it.each([
    [["Tell me about the ledger rebuild", "How many people were on the team?"], "three other engineers"],
    [["What was her worst mistake?", "What caused it?"], "locked the payouts table"],
    [["What was her worst mistake?", "How long was the outage?"], "47 minutes"],
    [["What was her previous job?", "Why did she leave?"], "I left Cartwheel Bay because"],
    [["How many years of Go?"], "6 years"],
  ])("%j cites only the passage with %j", async (turns, words) => {
    expect((await talk(turns)).citations).toMatchObject([{ excerpt: expect.stringContaining(words) }]);
  });

  it.each([
    "Has she ever been fired?",
    "Does she have sales experience?",
    "How deep is Lake Michigan?",
    "Does she know C?",
    "What kind of offer would she accept?",
  ])("%j is shown nothing", async (question) => expect((await talk([question])).citations).toEqual([]));
});
