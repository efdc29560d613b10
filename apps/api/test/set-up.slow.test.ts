import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPatsClient } from "@pats/client";
import { expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "../src/platform/package-root.ts";
import { loadSite } from "../src/platform/site/load-site.ts";
import { siteIn } from "../src/platform/site/successor.ts";
import { type ServerOptions, startServer } from "../src/server/start-server.ts";
import { copyEmbeddedDatabase } from "./database.ts";
import { PASSWORD, refused, signInTo } from "./owner.ts";

const YOU = { "owner.name": "Ada Quill", "owner.pronouns": "she/her", "owner.email": "ada@quill.test" };

async function emptyFolder() {
  const siteDir = await mkdtemp(join(tmpdir(), "pats-test-"));
  onTestFinished(() => rm(siteDir, { recursive: true, force: true }));
  await copyEmbeddedDatabase(siteDir);
  return siteDir;
}

async function serve(siteDir: string, options?: Partial<ServerOptions>) {
  const variables = { PORT: "0", PATS_LOG_LEVEL: "silent", PATS_ADMIN_PASSWORD: PASSWORD };
  const server = await startServer({ siteDir, variables, ...options });
  onTestFinished(server.close);
  return server;
}

test("visitors learn nothing until set-up is finished, and skipped questions publish nothing", async () => {
  const siteDir = await emptyFolder();
  const first = await serve(siteDir);
  const before = (await signInTo(first)).admin;
  await before.settings.save.mutate({ changes: YOU });
  await refused(before.setup.answer.mutate({ answers: {} }), "bad-input");
  await refused(before.setup.finish.mutate({}), "bad-input");
  const [based, start] = ["Where is Ada based?", "When could Ada start?"];
  const { faults } = await before.setup.answer.mutate({ answers: { [based]: "Ring 07700 900123." } });
  expect(faults[based]).toContain("phone number");
  await before.setup.answer.mutate({ answers: { [based]: "I am based in York.", [start]: "In May." } });
  await before.setup.answer.mutate({ answers: { [based]: "I am based in Leeds.", [start]: "" } });
  await first.close();

  const server = await serve(siteDir);
  const { setup } = (await signInTo(server)).admin;
  expect(await setup.interview.query()).toContainEqual({
    question: based,
    answer: "I am based in Leeds.",
    first: true,
  });
  const calls = ["chat.profile", "auth.status,chat.profile?batch=1", "auth.status%2Cchat.profile?batch=1"];
  for (const path of ["", "chat", "evidence", "widget.js", "nowhere", ...calls.map((call) => `trpc/${call}`)]) {
    const response = await fetch(`${server.url}/${path}`);
    expect(await response.text(), path).toMatch(/^$|not ready yet/i);
    expect(response.headers.get("cache-control")).toBe("no-store");
  }
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  const visitor = createPatsClient({ url: server.url });
  await refused(visitor.chat.start.mutate({}), "unavailable");

  await setup.finish.mutate({});
  const { conversation } = await visitor.chat.start.mutate({});
  expect((await visitor.chat.ask.mutate({ conversation, question: based })).answer).toContain("I am based in Leeds.");
  const { site } = await loadSite(siteDir, server.app.env, expect.fail);
  expect(site.manifest.passages.map(({ text }) => text)).toEqual(["I am based in Leeds."]);
  expect(site.config.prompts[0]?.questions).toContain(based);
});

test("leaving the sample takes the owner's session along, and nothing else", async () => {
  const siteDir = await emptyFolder();
  for (const name of ["pats.config.json", "knowledge"])
    await cp(join(PACKAGE_ROOT, name), join(siteDir, name), { recursive: true });
  const moves: string[] = [];
  const sample = await serve(siteDir, { moveTo: (folder) => moves.push(folder) });
  const { admin, chat } = await signInTo(sample);
  const { conversation } = await chat.start.mutate({});
  await chat.ask.mutate({ conversation, question: "Has she used Fortran?" });
  const { folder } = await admin.setup.leaveSample.mutate({});
  expect([...moves, siteIn(siteDir)]).toEqual([folder, folder]);
  expect(await readFile(join(siteDir, "pats.config.json"), "utf8")).toContain(
    sample.app.site.current.config.owner.name,
  );
  expect(await sample.app.db.prisma.siteEdit.count()).toBe(0);

  const { app } = await serve(folder);
  expect(app.site.state).toMatchObject({ ready: false, site: { manifest: { passages: [] } } });
  expect([await app.db.prisma.conversation.count(), await app.db.prisma.session.count()]).toEqual([0, 1]);
});
