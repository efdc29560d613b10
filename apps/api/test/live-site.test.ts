import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { listClashes, settleClash } from "../src/features/notes/history.ts";
import { pullEdits } from "../src/features/notes/pull-edits.ts";
import { readEnvironment } from "../src/platform/environment.ts";
import { changeEdits } from "../src/platform/site/edits.ts";
import { LiveSite } from "../src/platform/site/live-site.ts";
import { loadSite } from "../src/platform/site/load-site.ts";
import { answerText } from "../src/platform/site/paths.ts";
import { checkBackup, restoreBackup } from "../src/platform/storage/backup/restore-backup.ts";
import { writeBackup } from "../src/platform/storage/backup/write-backup.ts";
import { readMigrations } from "../src/platform/storage/migrate.ts";
import { openTestServer } from "./fixture.ts";
import { refused } from "./owner.ts";
import { NOTES, OWNER } from "./test-site.ts";

const pats = await openTestServer();
afterAll(pats.dispose);
const { app, siteDir } = pats;
const { site } = app;

const CONFIG = "pats.config.json";
const PROJECTS = "knowledge/projects.md";
const INTERESTS = "knowledge/interests.md";
const projects = NOTES["projects.md"] ?? "";
const config = (more = {}) => JSON.stringify({ owner: OWNER, ...more });
const said = ({ manifest } = site.current) => manifest.passages.map(({ text }) => text).join("\n");
const save = (path: string, text: string | null) => site.save([{ path, text }], "Edited");
const lastSave = async () => (await app.db.prisma.siteEdit.findFirstOrThrow({ orderBy: { id: "desc" } })).id;
async function byHand(path: string, text: string | Buffer | null) {
  await (text === null ? rm(join(siteDir, path)) : writeFile(join(siteDir, path), text));
  await site.readFiles();
}
async function redeploy() {
  await byHand(CONFIG, config());
  for (const [name, text] of Object.entries(NOTES)) await byHand(`knowledge/${name}`, text);
}

/** A command reads DATABASE_URL from `.env`. */
async function commandEnv(url = pats.variables.DATABASE_URL ?? "") {
  await writeFile(join(siteDir, ".env"), `DATABASE_URL=${url}\n`);
  onTestFinished(() => rm(join(siteDir, ".env")));
  return readEnvironment(siteDir, {});
}

beforeEach(async () => {
  await changeEdits(app.db, (transaction) => transaction.siteEdit.deleteMany());
  await redeploy();
  await site.refresh();
});

describe("changes by hand", () => {
  test("go live by themselves", async () => {
    await writeFile(join(siteDir, INTERESTS), "# Interests\n\nI fly gliders.\n");
    await vi.waitFor(() => pats.idOf("gliders"), { timeout: 20_000 });
    expect((await pats.ask("Does she fly gliders?")).answer).toContain("I fly gliders.");
  });

  test.for(["I fly gliders.", "I also row."])(
    "that withdraw %j stop a repeated requestId from showing it",
    async (text) => {
      const notes = "# Interests\n\nI also row.\n\nFor fun:\n\n- I fly gliders.\n";
      await byHand(INTERESTS, notes);
      const { conversation } = await pats.client.chat.start.mutate({});
      const ask = () =>
        pats.client.chat.ask.mutate({ conversation, question: "Does she fly gliders?", requestId: "a" });
      const first = await ask();
      expect(first.answer).toContain(text);
      await byHand(INTERESTS, `${notes}\n## Music\n\nI sing.\n`);
      expect(await ask()).toEqual(first);
      await byHand(INTERESTS, `${notes.replace(text, `${text} (private)`)}\n## Music\n\nI sing.\n`);
      await refused(ask(), "conversation-closed");
    },
  );

  test("are read without the database", async () => {
    const db = { ...app.db };
    const alone = await LiveSite.open({ ...app, db });
    Object.assign(db, { prisma: undefined, query: undefined });
    await byHand(INTERESTS, "# Interests\n\nI keep bees.\n");
    await alone.readFiles();
    expect(said(alone.current)).toContain("I keep bees.");
  });

  test.for([
    ["emptied", ""],
    ["deleted", null],
    ["commented out", `<!--\n${NOTES["interests.md"]}-->\n`],
    ["saved as UTF-16", Buffer.from("# Interests\n", "utf16le")],
    ["left in a Git conflict", `<<<<<<< HEAD\n=======\n${NOTES["interests.md"]}>>>>>>> main\n`],
  ] as const)("a file that is %s is withdrawn at once, and the rest stays", async ([, text]) => {
    await byHand(INTERESTS, text);
    expect(site.problem).toContain("interests.md");
    expect(said()).not.toContain("bicycles");
    expect(said()).toContain("route planner");
  });

  test("a private mark works while the config is broken", async () => {
    await byHand(CONFIG, "{");
    await byHand(PROJECTS, projects.replace("## Route planner", "## Route planner (private)"));
    expect(site.problem).toContain(CONFIG);
    expect(site.current.config.owner.name).toBe(OWNER.name);
    expect(said()).not.toContain("route planner");
  });
});

describe("a save in the console", () => {
  test("survives a redeploy, and reaches other processes and commands", async () => {
    const other = await LiveSite.open(app);
    await save(PROJECTS, projects.replace("12%", "14%"));
    expect(await readFile(join(siteDir, PROJECTS), "utf8")).toBe(projects);
    await byHand(PROJECTS, projects.replaceAll("\n", "\r\n"));
    await other.refresh();
    const command = await loadSite(siteDir, await commandEnv(), expect.fail);
    for (const each of [site.current, other.current, command.site]) expect(said(each)).toContain("14%");
    expect(site.problem).toBeUndefined();
  });

  test("is never passed over by a command that cannot reach the database", async () => {
    const env = await commandEnv("postgresql://pats@127.0.0.1:9/pats");
    await expect(loadSite(siteDir, env, expect.fail)).rejects.toThrow("The console's edits could not be read");
  });

  test("is joined by a change by hand to another part", async () => {
    await save(PROJECTS, projects.replace("12%", "14%"));
    await save(CONFIG, config({ greeting: "Hello.", widget: { theme: "dark" } }));
    await byHand(PROJECTS, projects.replace("40 depots", "41 depots"));
    await byHand(CONFIG, config({ widget: { position: "left" } }));
    expect(said()).toMatch(/41 depots.*14%/s);
    expect(site.current.config).toMatchObject({ greeting: "Hello.", widget: { theme: "dark", position: "left" } });
    expect(site.problem).toBeUndefined();
  });

  test("that clashes with one by hand holds back only that section, until the owner chooses", async () => {
    await save(PROJECTS, projects.replace("## Route planner", "## Route planner (private)"));
    await byHand(PROJECTS, projects.replace("## Route planner", "## Planner"));
    expect(site.problem).toContain("changed in the console and in the file");
    expect(said()).not.toContain("route planner");
    expect(said()).toContain("40 depots");

    const { text } = site.read(PROJECTS);
    await expect(save(PROJECTS, text)).rejects.toThrow("First choose");
    await site.save([{ path: PROJECTS, text, settles: true }], "Kept the file's version");
    expect(site.problem).toBeUndefined();
    expect(said()).toContain("route planner");
  });

  const [OLD, NEW] = ["knowledge/old.md", "knowledge/new.md"];
  const SECRET = "I advised Quillon.";
  const kept = "## Talks\n\nI spoke in York.\n\nI spoke in Hull.\n\nI spoke in Bath.\n";
  const note = `## Clients\n\nI had two.\n\n${SECRET}\n\n${kept}`;
  const without = note.replace(`${SECRET}\n\n`, "");
  describe.for([SECRET, "## Clients"])("that made %j private", (marked) => {
    test.for([
      ["its file is renamed", null, note, "console"],
      ["it is moved down", `${without}\n${SECRET}\n`, "Other.", "console"],
      ["it is moved to another file", without, SECRET, "console"],
      ["it is moved and reworded", without, "For a year I was advising Quillon on tax.", "console"],
      ["it is moved and the owner keeps the file's", without, SECRET, "file"],
    ] as const)("keeps the text hidden when %s", async ([, old, other, keep]) => {
      onTestFinished(async () => {
        for (const path of [OLD, NEW]) await rm(join(siteDir, path), { force: true });
      });
      await byHand(OLD, note);
      await save(OLD, note.replace(marked, `${marked} <!-- private -->`));
      await byHand(NEW, other);
      await byHand(OLD, old);
      expect(said()).not.toContain("Quillon");
      expect(site.problem).toContain("stays hidden");

      for (const clash of await listClashes(app)) await settleClash(app, { ...clash, keep });
      expect(site.problem).toBeUndefined();
      expect(said()).toContain("York");
      expect(said().includes("Quillon")).toBe(keep === "file");
    });
  });

  test("gives way to a setting changed by hand, and says so", async () => {
    await save(CONFIG, config({ greeting: "Hello." }));
    await byHand(CONFIG, config({ greeting: "Welcome." }));
    expect(site.current.config.greeting).toBe("Welcome.");
    expect(site.problem).toContain("under Settings");
  });

  test("does not outlive the deletion of its file", async () => {
    await save(PROJECTS, projects.replace("12%", "14%"));
    await byHand(PROJECTS, null);
    expect(said()).not.toContain("route planner");
  });

  test("is refused if the document has changed since it was opened, or if it would break the site", async () => {
    const { version } = site.read(PROJECTS);
    await writeFile(join(siteDir, PROJECTS), projects.replace("12%", "13%"));
    await expect(site.save([{ path: PROJECTS, text: projects, version }], "Edited")).rejects.toThrow(
      "changed elsewhere",
    );
    await expect(save(INTERESTS, "")).rejects.toThrow("interests.md is empty");
    expect(await app.db.prisma.siteEdit.count()).toBe(0);
  });

  test("can be undone without losing later ones", async () => {
    await save(PROJECTS, projects.replace("12%", "14%"));
    const first = await lastSave();
    await save(PROJECTS, projects.replace("12%", "14%").replace("40 depots", "41 depots"));
    await site.undo(first);
    expect(site.read(PROJECTS).text).toBe(projects.replace("40 depots", "41 depots"));
  });
});

test("restoring a backup from before a pull never brings back a figure that was corrected since", async () => {
  await save("answers/team", answerText({ question: "How large was your team?", answer: "It had 7 people." }));
  await save(PROJECTS, projects.replace("12%", "14%"));
  const backup = join(siteDir, "backup.gz");
  await writeBackup(app.db, backup);
  expect((await pullEdits(app.db, siteDir)).written).toEqual(["knowledge/faq.md", PROJECTS]);
  await site.refresh();
  expect(said()).toMatch(/14%.*7 people/s);
  await byHand("knowledge/faq.md", site.read("knowledge/faq.md").text?.replace("7 people", "9 people") ?? "");
  await byHand(PROJECTS, projects.replace("12%", "15%"));
  expect(site.problem).toBeUndefined();

  await restoreBackup(app.db, await checkBackup(backup, await readMigrations()), { replace: true });
  await site.refresh();
  expect(said()).toContain("9 people");
  expect(said()).not.toMatch(/7 people|14%/);
  expect(site.state.clashes.map(({ path }) => path).sort()).toEqual(["answers/team", PROJECTS]);
});

test("a key in .env takes effect without a restart, and a broken line keeps the last good keys", async () => {
  await writeFile(join(siteDir, ".env"), "PATS_OPENAI_API_KEY=one\nPATS_OPENAI_BASE_URL=http://127.0.0.1:9\n");
  await vi.waitFor(() => expect(app.providers).toHaveLength(1), { timeout: 20_000 });
  await writeFile(join(siteDir, ".env"), "PATS_OPENAI_API_KEY='two\n");
  await app.environment.refresh();
  expect(app.env.PATS_OPENAI_API_KEY).toBe("one");
  expect(app.environment.problem).toContain(".env:1");
});
