import { expect, onTestFinished, test, vi } from "vitest";
import { askDueChecks } from "../src/features/checks/ask-checks.ts";
import { weeklyChecks } from "../src/features/checks/weekly-checks.ts";
import { examine } from "../src/features/doctor/examine.ts";
import { purseOf } from "../src/features/limits/budget.ts";
import { startServer } from "../src/server/start-server.ts";
import { POSTGRES_URL } from "./database.ts";
import { startFakeVendors } from "./fake-vendors.ts";
import { addNotes, only, signInTo, startConsole } from "./owner.ts";
import { examsDone, hasNothing, says } from "./with-models.ts";

const PROMPT = "Where is Ada based?";
const KEPT = "Has Ada used Rust?";
const SITE = {
  config: { prompts: [{ audience: "All", questions: [PROMPT] }] },
  files: { "more.md": "# Rust\n\nI used Rust for a telemetry agent in 2024.\n" },
};
const WAIT = { timeout: 20_000 };

async function keep({ admin, ask }: Awaited<ReturnType<typeof startConsole>>) {
  await ask(KEPT);
  const { id } = only(await admin.conversations.list.query({ search: "rust" }));
  await admin.checks.keep.mutate({ turnId: (await admin.conversations.get.query({ id })).turns[0].id });
}

test("a kept question that an edit leaves unanswered is shown in the console, the weekly email and the doctor", async () => {
  const server = await startConsole(SITE);
  const { admin, app, siteDir } = server;
  await keep(server);
  const states = async () => (await admin.checks.list.query()).map(({ question, state }) => [question, state]).sort();
  expect(await states()).toEqual([
    [KEPT, "answered"],
    [PROMPT, "answered"],
  ]);

  await addNotes(siteDir, "# Tomatoes\n\nI grow tomatoes.\n");
  await vi.waitFor(async () => expect((await admin.overview.attention.query()).stoppedChecks).toBe(1), WAIT);
  expect(await weeklyChecks.lines(app, { gte: app.now(), lt: app.now() })).toEqual([{ text: `"${KEPT}"` }]);
  expect((await admin.gaps.list.query({})).items).toEqual([]);
  if (!POSTGRES_URL) {
    const details = [];
    for await (const check of examine(siteDir)) if (check.name === "Checks") details.push(...(check.details ?? []));
    expect(details).toEqual([expect.stringContaining(`${KEPT} (was answered, now `)]);
  }

  for (const { id } of await admin.checks.list.query()) await admin.checks.remove.mutate({ id });
  expect(await states()).toEqual([[PROMPT, "answered"]]);
});

test("the models are asked once after a run of edits, within half the budget, and not at a start", async () => {
  const vendors = await startFakeVendors();
  onTestFinished(() => void vendors.close());
  const server = await startConsole({ ...SITE, env: vendors.envOf.openai });
  const { admin, app, siteDir, variables, advance, ask, idOf } = server;
  const { openai } = vendors;
  await examsDone(server);
  const prompt = async (list = admin.checks.list) => only({ items: await list.query() });
  expect(await prompt()).toMatchObject({ state: "answered", due: false });
  expect(await askDueChecks(app)).toBe(true);

  openai.script = says(null, idOf("Leeds"));
  for (const crop of ["tomatoes", "beans"]) {
    await addNotes(siteDir, `# Garden\n\nI grow ${crop}.\n`);
    await app.site.refresh();
  }
  expect([await prompt(), openai.calls]).toMatchObject([{ due: true }, []]);
  await vi.waitFor(async () => {
    advance(60_000);
    expect(await prompt()).toMatchObject({ state: "answered", due: false });
  }, WAIT);
  await ask(PROMPT);
  expect(openai.calls).toHaveLength(1);

  await server.close();
  const restarted = await startServer({ siteDir, variables, now: app.now, logTo: { write() {} } });
  onTestFinished(restarted.close);
  const { list } = (await signInTo(restarted)).admin.checks;
  expect([await askDueChecks(restarted.app), openai.calls.length]).toEqual([true, 1]);

  await addNotes(siteDir, "# Garden\n\nI grow leeks.\n");
  await restarted.app.site.refresh();
  openai.script = { status: 500 };
  expect(await askDueChecks(restarted.app)).toBe(false);
  expect(await prompt(list)).toMatchObject({ state: "answered", due: true });

  openai.script = hasNothing();
  const half = restarted.app.site.current.config.dailyBudgetUsd / 2;
  await purseOf(restarted.app).reserve(half);
  expect([await askDueChecks(restarted.app), openai.calls.length]).toEqual([false, 2]);
  advance(24 * 3_600_000);
  await askDueChecks(restarted.app);
  expect(await prompt(list)).toMatchObject({ state: "stopped", outcome: "none", due: false });
});
