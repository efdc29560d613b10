import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rehearse } from "../apps/api/src/features/turn/rehearse.ts";
import { readSite } from "../apps/api/src/platform/site/read-site.ts";
import { assembleSite } from "../packages/core/src/site/index.ts";

const readLines = (...path) =>
  readFileSync(join(...path), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function casesOf(name) {
  const folder = join(import.meta.dirname, "sites", name);
  const site = assembleSite(await readSite(folder));
  const texts = new Map(readLines(folder, "passages.jsonl").map(({ id, text }) => [id, text]));
  const [{ text, requirements }] = readLines(folder, "postings.jsonl");
  const { blocks, reply } = await rehearse({ site, providers: [], deadlineMs: 60_000 }, text);
  return requirements.map(({ key, truth, passages }) => {
    const row = blocks.find((block) => block.type === "requirement" && block.text === key);
    const first = reply.citations[row?.citations[0]]?.excerpt;
    const isRight = first !== undefined && passages.some((id) => texts.get(id).includes(first));
    return { key, truth, row, isRight, isWrong: first !== undefined && !isRight };
  });
}

test("with no key, most rows of a posting are led by a right passage, and none is called met", async () => {
  const cases = (await Promise.all(["nurse", "chef", "surveyor", "analyst"].map(casesOf))).flat();
  const share = (some, holds) => some.filter(holds).length / some.length;
  const withTruth = (...truths) => cases.filter(({ truth }) => truths.includes(truth));

  expect(cases.filter(({ row }) => !["related", "unknown"].includes(row?.status))).toEqual([]);
  expect(share(withTruth("met", "partly", "unmet"), ({ isRight }) => isRight)).toBeGreaterThan(0.68);
  expect(share(cases, ({ isWrong }) => isWrong)).toBeLessThan(0.11);
  expect(share(withTruth("unmet"), ({ row }) => row.look === "related")).toBeLessThan(0.5);
  expect(share(withTruth("met"), ({ row }) => row.look === "doubtful")).toBeLessThan(0.08);
});
