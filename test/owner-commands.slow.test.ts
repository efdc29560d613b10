import { spawnSync } from "node:child_process";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { prepareTestDatabase } from "../apps/api/test/database.ts";
import { only, PASSWORD, refused, signInTo } from "../apps/api/test/owner.ts";
import { writeTestSite } from "../apps/api/test/test-site.ts";
import { createPatsClient } from "../packages/client/src/index.ts";
import { PATS, servePats } from "./serve-pats.ts";

/** A running `pats serve`, and a way to run other commands beside it. */
async function serve(serverEnv = {}) {
  const site = await writeTestSite();
  const database = await prepareTestDatabase(site);
  const env = { DATABASE_URL: database.url };
  const server = await servePats(site, { ...env, ...serverEnv });
  onTestFinished(async () => {
    await server.stop();
    await database.drop();
    await rm(site, { recursive: true, force: true });
  });
  const pats = (...args: string[]) =>
    spawnSync(process.execPath, [PATS, ...args, "--site", site], { env, encoding: "utf8", timeout: 50_000 });
  return { ...server, site, pats };
}

test("pats password, beside a running server, ends sessions and prints a link that works", async () => {
  const server = await serve();
  const { auth, admin } = createPatsClient(server);
  const reset = () => /\/admin\/setup#(\S+)/.exec(server.pats("password").stdout)?.[1] ?? "";
  await auth.setUp.mutate({ token: reset(), password: PASSWORD });
  await admin.overview.attention.query();

  const token = reset();
  await refused(admin.overview.attention.query(), "sign-in-required");
  await auth.setUp.mutate({ token, password: "a second password" });
  await refused(signInTo(server), "sign-in-required");
});

test("pats password ends sessions and names the variable when the server's password is PATS_ADMIN_PASSWORD", async () => {
  const server = await serve({ PATS_ADMIN_PASSWORD: PASSWORD });
  const { admin } = await signInTo(server);
  const { stdout } = server.pats("password");
  expect(stdout).toContain("PATS_ADMIN_PASSWORD");
  expect(stdout).not.toContain("/admin/setup");
  await refused(admin.overview.attention.query(), "sign-in-required");
});

test("pats notes pull, beside a running server, moves an answer into faq.md", async () => {
  const server = await serve({ PATS_ADMIN_PASSWORD: PASSWORD });
  const { admin } = await signInTo(server);
  const [{ id, question }] = await admin.gaps.starters.query();
  await admin.gaps.publish.mutate({ id, heading: question, text: "I keep bees." });

  expect(server.pats("notes", "pull")).toMatchObject({ status: 0, stdout: expect.stringContaining(question) });
  expect(server.pats("notes", "pull")).toMatchObject({ status: 0, stdout: expect.stringContaining("nothing") });
  expect(await readFile(join(server.site, "knowledge", "faq.md"), "utf8")).toContain(
    `## ${question}\n\nI keep bees.\n`,
  );
  expect((await admin.notes.summary.query()).consoleAnswers).toBe(0);
  expect(only(await admin.notes.passages.query({ search: "bees" })).file).toBe("faq.md");
});
