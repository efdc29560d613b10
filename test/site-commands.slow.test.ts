import { spawnSync } from "node:child_process";
import { appendFile, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { PATS } from "./serve-pats.ts";

const OWN = ["--name", "Zoë O'Brien", "--email", "zoe@example.com", "--pronouns", "they/them"];

async function newFolder() {
  const cwd = await mkdtemp(join(tmpdir(), "pats-init-"));
  onTestFinished(() => rm(cwd, { recursive: true }));
  return {
    path: (name: string) => join(cwd, name),
    read: (name: string) => readFile(join(cwd, name), "utf8"),
    pats: (...args: string[]) => spawnSync(process.execPath, [PATS, ...args], { cwd, env: {}, encoding: "utf8" }),
  };
}

describe("pats init", () => {
  test("writes a sample site that answers each of its prompts in full", async () => {
    const { pats, read, path } = await newFolder();
    expect(pats("init", ".").stdout).toContain("fictional");
    expect(pats("build").stdout).toMatch(
      /Passages +\d+\n +Words +[34],\d{3}\n +Withheld +0\n +Tokens.*\n +Cost +about \$0\.00/,
    );
    const { prompts } = JSON.parse(await read("pats.config.json"));
    const questions = prompts.flatMap((group: { questions: string[] }) => group.questions);
    const asked = spawnSync(process.execPath, [PATS, "ask", "--json", "--site", path(".")], {
      input: questions.join("\n"),
      env: {},
      encoding: "utf8",
    });
    const replies = asked.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(replies).toMatchObject(questions.map(() => ({ response: { coverage: "full" }, lead: false })));
  });

  test("writes an owner's site, which builds once its questions are answered", async () => {
    const { pats, read, path } = await newFolder();
    expect(pats("init", ".", ...OWN).status).toBe(0);
    const config = JSON.parse(await read("pats.config.json"));
    expect(config.owner.name).toBe("Zoë O'Brien");
    expect(JSON.parse(await read(config.$schema)).required).toEqual(["owner"]);
    expect(await read(".gitignore")).toMatch(/^\.env\n\.pats\//);
    expect(pats("build").stderr.match(/only headings and comments\. Write/g)).toHaveLength(5);

    for (const name of await readdir(path("knowledge")))
      await appendFile(path(`knowledge/${name}`), "\nI keep bees.\n");
    await rename(path(".env.example"), path(".env"));
    expect(pats("build").stdout).toMatch(/Passages +5\n.*\n +Withheld +0/);
    expect(pats("ask", "Do they keep bees?").stdout).toContain("I keep bees.");
  });

  test("never overwrites", async () => {
    const { pats, read, path } = await newFolder();
    await writeFile(path(".gitignore"), "mine");
    expect(pats("init", ".", ...OWN).stdout).toContain("Make sure that it lists .env");
    expect(await read(".gitignore")).toBe("mine");
    expect(pats("init", ".")).toMatchObject({ status: 1, stderr: expect.stringContaining("already exists") });
    expect(await read("pats.config.json")).toContain("Zoë");
  });

  test("writes nothing for a bad or partial owner", async () => {
    const { pats, path } = await newFolder();
    expect(pats("init", "site", "--name", "Zoë", "--email", "zoe").stderr).toContain(
      "--email must be an email address.\n--pronouns is missing.",
    );
    expect(await readdir(path("."))).toEqual([]);
  });
});

describe("pats build", () => {
  test("reads every Markdown file and no other, lists what it withholds, and notices a stale manifest", async () => {
    const { pats, read, path } = await newFolder();
    pats("init", ".");
    pats("build");
    await rename(path("knowledge/faq.md"), path("knowledge/FAQ.md"));
    await mkdir(path("knowledge/.trash"));
    await writeFile(path("knowledge/.trash/old.md"), "UNREAD");
    await writeFile(path("knowledge/cv.txt"), "UNREAD");
    expect(pats("build", "--check").status).toBe(0);

    await mkdir(path("knowledge/more"));
    await writeFile(path("knowledge/more/bees.md"), "I keep bees.\n\nRing 020 7946 0000.");
    expect(pats("build", "--check")).toMatchObject({ status: 1, stderr: expect.stringContaining("stale") });
    expect(await read("evidence/manifest.json")).not.toContain("bees");
    expect(pats("build").stdout).toContain("knowledge/more/bees.md:3: It has a phone number");
    expect(await read("evidence/manifest.json")).toContain("I keep bees.");
  });
});
