import { existsSync } from "node:fs";
import { chown, mkdir, readdir, utimes } from "node:fs/promises";
import { join } from "node:path";
import { createPatsClient } from "@pats/client";
import { expect, test } from "vitest";
import { copyEmbeddedDatabase, POSTGRES_URL } from "../database.ts";
import { newSite, noDatabase } from "./sites.ts";

test("backup and erase work while the server runs, and the backup moves the site", { timeout: 180_000 }, async () => {
  const site = await newSite();
  const { chat } = createPatsClient({ url: (await site.serve()).url });
  const { conversation } = await chat.start.mutate({});
  await chat.ask.mutate({ conversation, question: "Call me on +44 20 7946 0958" });

  expect(await site.pats("backup")).toEqual({
    ok: true,
    said: expect.stringMatching(/^Saved \d+ rows .*\.pats-backups/),
  });
  const backups = join(site.siteDir, ".pats-backups");
  const file = join(backups, `${(await readdir(backups)).find((name) => name.endsWith(".gz"))}`);
  expect(await site.pats("restore", file)).toEqual({
    ok: false,
    said: expect.stringContaining(POSTGRES_URL ? "--replace" : "Stop it (usually pats serve)"),
  });

  expect((await site.pats("erase", "020", "7946", "0958")).said).toContain("Erased 1 conversation,");
  await expect(chat.ask.mutate({ conversation, question: "Hello" })).rejects.toThrow("has ended");
  expect(await site.pats("erase", "+442079460958")).toEqual({
    ok: false,
    said: expect.stringContaining("nothing was erased"),
  });

  const other = await newSite({ prepare: copyEmbeddedDatabase });
  expect(await other.pats("restore", file)).toEqual({ ok: true, said: expect.stringMatching(/^Restored \d+ rows/) });
  expect(await (await other.open()).prisma.lead.count()).toBe(1);
});

test("a command in the wrong place makes no database", async () => {
  const site = await newSite({ prepare: noDatabase });
  expect((await site.pats("backup")).said).toContain("There is no database in");
  expect((await site.pats("erase", "sam@recruiter.example")).said).toContain("There is no database in");
  expect((await site.pats("backup", "--site", "knowledge")).said).toContain("has no pats.config.json");
  expect((await site.pats("backup", "unmounted/")).said).toContain("There is no folder unmounted/");
  expect((await site.pats("restore", "pats.config.json")).said).toContain("is not a backup");
  expect(existsSync(join(site.siteDir, ".pats"))).toBe(false);
});

test.skipIf(POSTGRES_URL)("a suspended server keeps the embedded database, though its lock looks stale", async () => {
  const site = await newSite();
  (await site.serve()).child.kill("SIGSTOP");
  await utimes(join(site.siteDir, ".pats/db.lock"), 0, 0);
  expect(await site.pats("serve")).toEqual({ ok: false, said: expect.stringContaining("Another PATS process") });
});

test.runIf(process.getuid?.() === 0)("root is kept from making files in another user's database", async () => {
  const site = await newSite({ prepare: noDatabase });
  await mkdir(join(site.siteDir, ".pats"));
  await chown(join(site.siteDir, ".pats"), 1234, 1234);
  expect(await site.pats("backup")).toEqual({ ok: false, said: expect.stringContaining("sudo -u '#1234'") });
});
