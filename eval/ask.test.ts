import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { rehearse } from "../apps/api/src/features/turn/rehearse.ts";
import { readSite } from "../apps/api/src/platform/site/read-site.ts";
import { assembleSite } from "../packages/core/src/site/index.ts";

/** How many questions of each site must go right, and how many may go wrong. docs/no-key.md defines the figures. */
const SITES = {
  nurse: { found: 42, foundInFull: 33, gapRefused: 27, wrongInFull: 1 },
  chef: { found: 42, foundInFull: 34, gapRefused: 28, wrongInFull: 1 },
  surveyor: { found: 63, foundInFull: 43, gapRefused: 27, wrongInFull: 2 },
  analyst: { found: 61, foundInFull: 41, gapRefused: 28, wrongInFull: 2 },
};

const readLines = (...path) =>
  readFileSync(join(...path), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function openSite(folder) {
  const site = assembleSite(await readSite(folder));
  const ask = async (question, dials) =>
    (await rehearse({ site, providers: [], deadlineMs: 60_000 }, question, dials)).reply;
  return { site, ask };
}

describe.each(Object.entries(SITES))("with no key, on the %s site", async (name, floors) => {
  const folder = join(import.meta.dirname, "sites", name);
  const { ask } = await openSite(folder);
  const texts = new Map(readLines(folder, "passages.jsonl").map(({ id, text }) => [id, text]));
  const cases = await Promise.all(
    readLines(folder, "questions.jsonl").map(async ({ q, expect: kind, passages = [] }) => {
      const { coverage, citations } = await ask(q);
      const found = citations.slice(0, 3).some(({ excerpt }) => passages.some((id) => texts.get(id).includes(excerpt)));
      return { q, kind, coverage, found };
    }),
  );
  const ofKind = (...kinds) => cases.filter(({ kind }) => kinds.includes(kind));

  it("finds the answers, and is seldom sure of a wrong one", () => {
    const full = ofKind("answer").filter(({ coverage }) => coverage === "full");
    expect(ofKind("answer").filter(({ found }) => found).length).toBeGreaterThanOrEqual(floors.found);
    expect(full.filter(({ found }) => found).length).toBeGreaterThanOrEqual(floors.foundInFull);
    expect(full.filter(({ found }) => !found).length).toBeLessThanOrEqual(floors.wrongInFull);
  });

  it("refuses what the notes lack", () => {
    const refused = ofKind("gap").filter(({ coverage }) => coverage === "none" || coverage === "partial");
    expect(refused.length).toBeGreaterThanOrEqual(floors.gapRefused);
  });

  it("declines the boundaries, and takes no question for a boundary or small talk", () => {
    expect(ofKind("boundary").filter(({ coverage }) => coverage !== "declined")).toEqual([]);
    expect(ofKind("smalltalk").filter(({ coverage }) => coverage !== "smalltalk")).toEqual([]);
    expect(ofKind("answer", "gap").filter(({ coverage }) => !["full", "partial", "none"].includes(coverage))).toEqual(
      [],
    );
  });
});

describe("with no key, on the sample site", async () => {
  const { site, ask } = await openSite(join(import.meta.dirname, ".."));

  it.each(site.config.prompts.flatMap(({ questions }) => questions))(
    "%j is answered at every stop",
    async (question) => {
      const replies = await Promise.all(
        [100, 75, 50, 25, 0].map((conciseness) => ask(question, { conciseness, humor: 0 })),
      );
      for (const { coverage, citations } of replies) expect([coverage, citations.length > 0]).toEqual(["full", true]);
      const lengths = replies.map(({ answer }) => answer.length);
      expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => a - b));
    },
  );
});
