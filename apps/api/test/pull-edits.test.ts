import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { defaultPolicy } from "@pats/core/policy";
import { describe, expect, test } from "vitest";
import { addToFaq } from "../src/features/notes/add-to-faq.ts";
import { pullEdits } from "../src/features/notes/pull-edits.ts";
import { only, startConsole } from "./owner.ts";
import { NOTES } from "./test-site.ts";

const FAQ = NOTES["faq.md"] ?? "";
const RUST = { question: "Have you used Rust?", answer: "I used Rust in 2024.\n\nIt was for a telemetry agent." };
const SECTION = `## ${RUST.question}\n\n${RUST.answer}\n`;
const crlf = (text: string) => text.replaceAll("\n", "\r\n");

describe("adding to faq.md", () => {
  const PRIVATE = `${FAQ}\n# Private\n\nA secret.\n`;
  const GOALS = `${FAQ}\n# Things I have never done\n\nSkydiving.\n`;
  test.each([
    ["a clean file", FAQ, `${FAQ}\n${SECTION}`],
    ["no last line break", FAQ.trim(), `${FAQ}\n${SECTION}`],
    ["a private last part", PRIVATE, `${PRIVATE}\n# FAQ\n\n${SECTION}`],
    ["a last part that would change its meaning", GOALS, `${GOALS}\n# FAQ\n\n${SECTION}`],
  ])("%s", (_name, before, after) => {
    expect(addToFaq(before, RUST, defaultPolicy)).toBe(after);
    expect(addToFaq(after, RUST, defaultPolicy)).toBe(after);
  });

  test("a copy inside a comment is not the answer", () => {
    const faq = `${FAQ}\n<!--\n${SECTION}-->\n`;
    expect(addToFaq(faq, RUST, defaultPolicy)).toBe(`${faq}\n${SECTION}`);
  });
});

async function withAnswer() {
  const server = await startConsole();
  await server.ask("Has Ada used Rust?");
  const { id } = only(await server.admin.gaps.list.query({}));
  await server.admin.gaps.publish.mutate({ id, heading: RUST.question, text: RUST.answer });
  return { ...server, id, faq: join(server.siteDir, "knowledge", "faq.md") };
}

test("a pull that was cut short loses nothing, a second duplicates nothing, and links still work", async () => {
  const { app, admin, siteDir, ask, id, faq } = await withAnswer();
  const file = join(siteDir, "knowledge", "FAQ.md");
  await rename(faq, file);
  const urls = async () => (await ask("Has Ada used Rust?")).citations.map(({ url }) => url);
  const before = await urls();

  // The file was written, and the database never let go.
  await writeFile(file, `${FAQ}\n${SECTION}`);
  await app.site.refresh();
  expect(app.site.problem).toBeUndefined();
  expect(only(await admin.notes.passages.query({ search: "telemetry" })).file).toBe("faq.md");
  await writeFile(file, `\ufeff${crlf(FAQ)}`);

  expect(await pullEdits(app.db, siteDir)).toEqual({ written: ["knowledge/FAQ.md"], moved: [RUST.question], left: [] });
  expect((await pullEdits(app.db, siteDir)).moved).toEqual([]);
  expect(await readFile(file, "utf8")).toBe(`\ufeff${crlf(`${FAQ}\n${SECTION}`)}`);
  expect(await urls()).toEqual(before);
  expect(only(await admin.notes.passages.query({ search: "telemetry" })).file).toBe("faq.md");
  expect((await admin.notes.summary.query()).files).toHaveLength(5);
  expect(await admin.gaps.get.query({ id })).toMatchObject({ status: "answered", answer: null });
});

test.each([
  ["ends in a private part", "I bake.\n\nPRIVATE\n\nA secret.\n"],
  ["has titles that a heading would turn into passages", "Notice period\nFour weeks.\n"],
])("answers go to a file of their own when faq.md %s", async (_name, text) => {
  const { app, siteDir, faq } = await withAnswer();
  await writeFile(faq, text);
  const file = join(siteDir, "knowledge/answers.md");
  expect(await pullEdits(app.db, siteDir)).toEqual({
    written: ["knowledge/answers.md"],
    moved: [RUST.question],
    left: [],
  });
  expect(await readFile(file, "utf8")).toBe(`# FAQ\n\n${SECTION}`);
  expect(await readFile(faq, "utf8")).toBe(text);
});

test("an answer that both files would swallow stays in the console", async () => {
  const { app, siteDir, ask, faq } = await withAnswer();
  const unclosed = `${FAQ}\n\`\`\`\ncode\n`;
  await writeFile(faq, unclosed);
  await writeFile(join(siteDir, "knowledge/answers.md"), unclosed);
  expect(await pullEdits(app.db, siteDir)).toMatchObject({ moved: [], left: [expect.stringContaining(RUST.question)] });
  expect(await readFile(faq, "utf8")).toBe(unclosed);
  expect((await ask("Has Ada used Rust?")).coverage).toBe("full");
});
