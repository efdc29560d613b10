import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { startTestServer } from "./fixture.ts";
import { NOTES } from "./test-site.ts";

test("edits go live without a restart, and a broken one keeps the last good notes", async () => {
  const pats = await startTestServer();
  const { site } = pats.app;
  const file = join(pats.siteDir, "knowledge", "interests.md");
  const question = "Does she fly gliders?";
  expect((await pats.ask(question)).coverage).toBe("none");

  await writeFile(file, `${NOTES["interests.md"]}\nI fly gliders.\n`);
  await vi.waitFor(() => pats.idOf("gliders"), { timeout: 20_000 });
  expect((await pats.ask(question)).answer).toContain("I fly gliders.");

  for (const breakIt of [() => writeFile(file, "# Interests\n"), () => rm(file)]) {
    await breakIt();
    await site.refresh();
    expect(site.problem).toContain("interests.md");
    expect((await pats.ask(question)).answer).toContain("I fly gliders.");
  }

  await writeFile(file, NOTES["interests.md"]);
  await site.refresh();
  expect(site.problem).toBeUndefined();
  expect((await pats.ask(question)).coverage).toBe("none");
});
