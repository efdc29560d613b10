import { spawnSync } from "node:child_process";
import { appendFile, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PATS } from "./serve-pats.ts";

const PDF = join(import.meta.dirname, "../packages/import/test/fixtures/two-page-sidebar.pdf");

async function newSite() {
  const cwd = await mkdtemp(join(tmpdir(), "pats-import-"));
  onTestFinished(() => rm(cwd, { recursive: true }));
  const pats = (args: string[], input = "") =>
    spawnSync(process.execPath, [PATS, ...args], { cwd, input, env: {}, encoding: "utf8" });
  pats(["init", "."]);
  return { pats, path: (name: string) => join(cwd, name), notes: () => readFile(join(cwd, "knowledge/cv.md"), "utf8") };
}

test("imported text reaches the manifest as written, under its job", async () => {
  const { pats, path } = await newSite();
  const highlights = [
    "Tidied __init__.py, List<String> and a *very* old [wiki](page) in C#",
    "#1 in sales: ~40% up & 2^10 orders | `make all` :tada: &amp; <!-- more -->",
    "> 99.9% uptime",
    "1984. A production of the play, for {{schools}} at https://example.com/~me/a_b",
  ];
  const work = [
    { name: "Q*Bert_Labs", position: "C# Developer", startDate: "2019-03", highlights },
    { name: "The Bell", position: "Cook", startDate: "2015", endDate: "2018" },
  ];
  await writeFile(path("resume.json"), JSON.stringify({ work }));
  expect(pats(["import", "resume.json", "--yes"])).toMatchObject({ status: 0, stderr: "" });
  pats(["build"]);
  const { passages } = JSON.parse(await readFile(path("evidence/manifest.json"), "utf8"));
  const under = (job: string) => passages.filter(({ heading }) => heading.endsWith(job)).map(({ text }) => text);
  expect(under("C# Developer, Q*Bert_Labs (Mar 2019 – present)")).toEqual(highlights);
  expect(under("Cook, The Bell (2015 – 2018)")).toEqual(["Cook, The Bell, 2015 – 2018."]);
});

test("it asks before it writes, and never replaces edits unasked", async () => {
  const { pats, path, notes } = await newSite();
  await writeFile(
    path("cv.txt"),
    "Ada Quill\n07700 900123\n\nEXPERIENCE\n- Fed thousands\n\nCook, The Bell, 2015-2018\n",
  );
  const refused = pats(["import", "cv.txt"], "\nn\n");
  expect(refused.stdout).toMatch(
    /Cook, The Bell.*Contact details stay private.*07700 900123.*Which job.*Fed thousands/s,
  );
  await expect(notes()).rejects.toThrow("ENOENT");

  pats(["import", "cv.txt"], "1\ny\n");
  expect(await notes()).toContain("### Cook, The Bell (2015 – 2018)\n\n- Fed thousands");

  // Line ends that git has changed are no edit.
  await writeFile(path("knowledge/cv.md"), (await notes()).replaceAll("\n", "\r\n"));
  expect(pats(["import", PDF, "--yes"]).stdout).toContain("Jobs: 4.");

  await appendFile(path("knowledge/cv.md"), "\nI also keep bees.\n");
  expect(pats(["import", PDF, "--yes"]).stdout).toContain("already imported");
  expect(pats(["import", "cv.txt", "--yes"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("edits of your own"),
  });
  expect(await notes()).toContain("I also keep bees.");
  pats(["import", "cv.txt"], "\ny\ny\n");
  expect(await notes()).not.toContain("bees");
});

test("only the reading process holds the readers", async () => {
  const dist = dirname(PATS);
  const holders = [];
  for (const name of (await readdir(dist)).filter((each) => each.endsWith(".mjs"))) {
    if (/["'](?:unpdf|mammoth)["']|invalid zip data/.test(await readFile(join(dist, name), "utf8"))) holders.push(name);
  }
  expect(holders).toEqual(["read-cv-process.mjs"]);
});
