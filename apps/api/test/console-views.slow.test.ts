import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createPatsClient } from "@pats/client";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { freshVendor, startFakeVendors, verdict } from "./fake-vendors.ts";
import { addNotes, allPages, only, PASSWORD, refused, startConsole } from "./owner.ts";
import { seed } from "./seed.ts";
import { NOTES } from "./test-site.ts";
import { examsDone, says } from "./with-models.ts";

async function withVendors(config?: object) {
  const vendors = await startFakeVendors();
  onTestFinished(() => void vendors.close());
  const server = await startConsole({ env: vendors.env, config });
  await examsDone(server);
  return { ...vendors, ...server };
}

test("a bar opens its blocked drafts, and a failed call is no rejection", async () => {
  const { admin, ask, idOf, anthropic, openai, advance } = await withVendors();
  anthropic.script = says("Ada owned the billing migration.", idOf("billing migration"));
  openai.script = { status: 401 };
  await ask("What did Ada do on billing?");
  advance(86_400_000);
  anthropic.script = { text: "Sure! Here it is." };
  await ask("Who designed the billing migration?");

  const stats = await admin.gates.stats.query({ days: 3 });
  expect(stats.providers).toMatchObject([
    { provider: "anthropic", rejected: 2, failed: 0, gates: { "claim-boundary": 1, schema: 1 } },
    { provider: "openai", rejected: 0, failed: 2 },
  ]);
  expect(stats.days.map(({ day, rejected }) => [day, rejected])).toEqual([
    ["2030-03-09", 0],
    ["2030-03-10", 1],
    ["2030-03-11", 1],
  ]);
  expect((await admin.gates.stats.query({ provider: "openai" })).total).toMatchObject({ rejected: 0, failed: 2 });

  const owned = only(await admin.gates.blocked.query({ gate: "claim-boundary" }));
  expect(owned).toMatchObject({ provider: "anthropic", question: "What did Ada do on billing?" });
  expect(owned.sentences).toMatchObject([
    { text: "Ada owned the billing migration.", evidence: [{ text: expect.stringContaining("I validated") }] },
  ]);
  expect(owned.sentences[0]?.failures).toContainEqual({
    gate: "claim-boundary",
    reason: expect.stringContaining("owned"),
  });
  expect(only(await admin.gates.blocked.query({ day: "2030-03-10" })).id).toBe(owned.id);
  expect(only(await admin.gates.blocked.query({ days: 1 })).sentences).toMatchObject([{ text: "Sure! Here it is." }]);
  expect((await admin.gates.blocked.query({ provider: "openai" })).items).toEqual([]);
});

test("the overview gives the share answered, cache hits, spend, and each provider's health", async () => {
  const { admin, ask, idOf, anthropic, openai, app } = await withVendors();
  expect(await admin.overview.get.query({})).toMatchObject({
    answeredShare: null,
    latency: null,
    providers: [{ exam: { state: "passed" } }, { exam: { state: "passed" } }],
  });
  anthropic.script = says(null, idOf("Leeds"));
  for (const question of ["Where is Ada based?", "Where is Ada based?", "Hello", "What is her salary?"])
    await ask(question);
  anthropic.script = { status: 404 };
  openai.script = { status: 401 };
  await ask("Has Ada used Rust?");

  const overview = await admin.overview.get.query({ days: 7 });
  expect(overview).toMatchObject({ conversations: 5, turns: 5, cacheHits: 1, answeredShare: 2 / 3 });
  expect(overview.providers.map(({ detail }) => detail.split(".")[0])).toEqual(["Model not found", "Key rejected"]);
  expect(overview.spend).toMatchObject({ dailyBudgetUsd: 1, budgetSpent: false, periodUsd: overview.spend.todayUsd });
  expect(overview.days.at(-1)?.spendUsd).toBeGreaterThan(0);

  openai.script = { candidate: { coverage: "none", confidence: 1, sentences: [] } };
  await ask("Has Ada used Zig?");
  await app.db.prisma.spend.updateMany({ data: { usd: 1 } });
  expect(await admin.overview.attention.query()).toMatchObject({
    vendors: { anthropic: { label: "Anthropic" }, openai: { label: "OpenAI" } },
    budgetSpent: true,
    failingProviders: [{ provider: "anthropic" }],
  });
});

test("withheld wording is listed beside its evidence, and an outage is not called blocked", async () => {
  const { admin, ask, idOf, anthropic, openai } = await withVendors();
  const text = "Ada checked the billing migration for 40 depots.";
  anthropic.script = says(text, idOf("billing migration"));
  openai.review = verdict(false);
  await ask("What did Ada do on billing?");
  expect((await admin.gates.stats.query({})).total).toMatchObject({ rejected: 0, withheld: 1 });
  expect((await admin.gates.blocked.query({})).items).toEqual([]);
  expect(only(await admin.gates.blocked.query({ withheld: true }))).toMatchObject({
    withheld: "unsupported",
    sentences: [{ text, evidence: [{ text: expect.stringContaining("I validated") }] }],
  });

  for (const vendor of [anthropic, openai]) vendor.script = { status: 500 };
  await ask("Has Ada flown a zeppelin?");
  expect(only(await admin.conversations.list.query({ search: "zeppelin" })).outcomes).toEqual(["timeout"]);
});

test("a rejected key is cleared by a corrected one, though that model never finishes a draft", async () => {
  const vendors = await startFakeVendors();
  onTestFinished(vendors.close);
  const { PATS_OPENAI_API_KEY, ...env } = vendors.env;
  const { admin, app, ask, idOf } = await startConsole({ env });
  const failing = async () => (await admin.overview.attention.query()).failingProviders.map(({ detail }) => detail);
  Object.assign(vendors.openai, { script: { status: 401 }, exam: { status: 401 } });
  await app.environment.save({ PATS_OPENAI_API_KEY: "mistyped" });
  await ask("Has Ada used Rust?");
  expect(await failing()).toEqual([expect.stringContaining("Key rejected")]);

  Object.assign(vendors.openai, freshVendor(), { script: "hang" });
  vendors.anthropic.script = says(null, idOf("Leeds"));
  await app.environment.save({ PATS_OPENAI_API_KEY });
  await ask("Where is Ada based?");
  expect(await failing()).toEqual([]);
});

test("conversations are found by any visitor's words and by outcome, however old", async () => {
  const { admin, app, converse, ask, advance } = await startConsole();
  const first = await converse();
  await first("Has Ada used C++ in Zürich, or 数据库?");
  await admin.conversations.list.query({});
  await first("What is her salary? I'm jo@acme-corp.example");
  await ask("Does she know C#?");
  await ask("Call me on +1 (617) 555-0142");
  advance(3 * 86_400_000);
  await seed(app.db, { turns: 600, days: 1, now: app.now() });

  const found = async (search: string, outcome?: "declined") =>
    (await admin.conversations.list.query({ search, outcome })).items.map(({ firstQuestion }) =>
      firstQuestion.slice(0, 7),
    );
  for (const search of ["c++", "ZURICH", "zür sal", "jo@acme-corp.example", "数据"])
    expect(await found(search), search).toEqual(["Has Ada"]);
  expect(await found("c#")).toEqual(["Does sh"]);
  expect(await found("c#", "declined")).toEqual([]);
  for (const search of ["6175550142", "+16175550142", "001 617.555.0142", "555 0142", "call 6175550142"])
    expect(await found(search), search).toEqual(["Call me"]);
  expect(await found("6175550143")).toEqual([]);
  expect(await found("%")).toEqual([]);

  const summary = only(await admin.conversations.list.query({ search: "acme", outcome: "declined" }));
  expect(summary).toMatchObject({ turns: 2, leadId: summary.id });
  expect((await admin.conversations.get.query({ id: summary.id })).turns).toMatchObject([
    {
      question: expect.stringContaining("Zürich"),
      outcome: "none",
      blocks: expect.arrayContaining([expect.objectContaining({ type: "gap" })]),
    },
    { outcome: "declined", provider: null },
  ]);

  const timeouts = await allPages((cursor) => admin.conversations.list.query({ outcome: "timeout", cursor, limit: 2 }));
  const stored = await app.db.prisma.conversation.findMany({
    where: { turns: { some: { outcome: "timeout" } } },
    orderBy: { createdAt: "desc" },
  });
  expect(timeouts.map(({ id }) => id)).toEqual(stored.map(({ id }) => id));
});

test("no question stops the indexing, and no search or cursor is a server fault", async () => {
  const { admin, ask } = await startConsole();
  const odd = fc.sample(fc.string({ unit: "binary", minLength: 1, maxLength: 30 }), { seed: 1, numRuns: 15 });
  const texts = [...odd, "it's a \\ 'b':* & !(", "\ud800x", `a${"𠀀𐐀".repeat(30)}`, "𐐀".repeat(41), "{NULL}"];
  for (const text of [...texts, "x".repeat(9000)]) await ask(`${text}?`);
  expect((await admin.overview.get.query({})).turns).toBe(texts.length + 1);
  for (const text of texts) await admin.conversations.list.query({ search: text.replaceAll("\0", "") });

  for (const cursor of ["x", btoa("2030-02-30T00:00:00Z 1"), btoa("1e99 x y")]) {
    for (const list of [
      admin.conversations.list,
      admin.leads.list,
      admin.gaps.list,
      admin.gates.blocked,
      admin.notes.passages,
    ]) {
      await refused(list.query({ cursor }), "bad-input");
    }
  }
});

test("the notes view lists passages, those withheld, and a broken edit", async () => {
  const { admin, siteDir, app } = await startConsole();
  await addNotes(siteDir, "# More\n\nRing me on +44 20 7946 0958.\n");
  const summary = await admin.notes.summary.query();
  expect(summary.files).toContainEqual({ name: "more.md", holds: null, passages: 0 });
  expect((await admin.notes.withheld.query({})).items).toContainEqual(
    expect.objectContaining({ file: "more.md", line: 3, reason: expect.stringContaining("phone") }),
  );
  const passages = await allPages((cursor) => admin.notes.passages.query({ cursor, limit: 2 }));
  expect(passages.map(({ id }) => id)).toEqual(app.site.current.manifest.passages.map(({ id }) => id));
  expect(only(await admin.notes.passages.query({ search: "GO", file: "projects.md" })).text).toContain("route planner");

  await writeFile(join(siteDir, "knowledge", "faq.md"), "");
  expect(await admin.notes.summary.query()).toMatchObject({
    passages: summary.passages - 1,
    problem: expect.stringContaining("faq.md"),
  });
  await writeFile(join(siteDir, "knowledge", "faq.md"), NOTES["faq.md"] ?? "");
  expect((await admin.notes.summary.query()).problem).toBeNull();
});

test.each([
  { trustedProxies: [], address: "203.0.113.7", forwardedIgnored: false },
  { trustedProxies: ["192.0.2.1"], address: "127.0.0.1", forwardedIgnored: true },
  { trustedProxies: ["loopback"], address: "203.0.113.7", forwardedIgnored: false },
])("the install page, trusting $trustedProxies", async ({ trustedProxies, ...seen }) => {
  const origins = ["https://ada.example", "https://blog.example"];
  const { url, admin } = await startConsole({
    config: { trustedProxies, origins, publicUrl: "https://chat.ada.example" },
  });
  for (const origin of ["https://ada.example", "https://www.ada.example"]) {
    await fetch(`${url}/trpc/chat.profile`, { headers: { origin } });
  }
  await vi.waitFor(async () =>
    expect(await admin.install.get.query()).toMatchObject({
      snippet: '<script src="https://chat.ada.example/widget.js" async></script>',
      origins: [{ lastSeenAt: "2030-03-10T12:00:00.000Z" }, { lastSeenAt: null }],
      refused: [{ origin: "https://www.ada.example" }],
      warnings: [expect.stringContaining("ada@example.com reaches nobody")],
    }),
  );

  const proxied = createPatsClient({
    url,
    fetch: (input, init) =>
      fetch(input, { ...init, headers: [...new Headers(init?.headers), ["x-forwarded-for", "203.0.113.7"]] }),
  });
  await proxied.auth.signIn.mutate({ password: PASSWORD });
  const install = await proxied.admin.install.get.query();
  expect(install).toMatchObject(seen);
  expect(install.warnings.join().includes("trusted proxies")).toBe(seen.forwardedIgnored);
});
