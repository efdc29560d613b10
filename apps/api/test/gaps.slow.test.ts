import { expect, onTestFinished, test, vi } from "vitest";
import { closeAnsweredGaps } from "../src/features/gaps/close-answered-gaps.ts";
import { spentToday } from "../src/features/limits/budget.ts";
import { startServer } from "../src/server/start-server.ts";
import { POSTGRES_URL } from "./database.ts";
import { startFakeVendors } from "./fake-vendors.ts";
import { addNotes, allPages, only, refused, signInTo, startConsole } from "./owner.ts";
import { REFUSAL } from "./test-site.ts";
import { examsDone } from "./with-models.ts";

const RUST = "Has Ada used Rust?";
const ANSWER = { heading: "Have you used Rust?", text: "I used Rust for a telemetry agent in 2024." };

/** A console with one open gap. */
async function withGap(options?: Parameters<typeof startConsole>[0], question = RUST) {
  const server = await startConsole(options);
  await server.ask(question);
  return { ...server, gaps: server.admin.gaps, id: only(await server.admin.gaps.list.query({})).id };
}

test("rewordings are one gap, ranked by conversations and not by repeats", async () => {
  const { admin, ask, converse, advance } = await startConsole();
  const insistent = await converse();
  for (let n = 0; n < 3; n++) {
    await insistent("Has Ada used Fortran?");
    await admin.gaps.list.query({});
  }
  await ask(RUST);
  advance(1000);
  const second = await converse();
  await second("Where is Ada based?");
  await second("has she used rust");
  for (const noGap of ["What salary does she expect?", "Hello"]) await ask(noGap);

  const gaps = await allPages((cursor) => admin.gaps.list.query({ cursor, limit: 1 }));
  expect(gaps.map(({ question, conversations }) => [question, conversations])).toEqual([
    [RUST, 2],
    ["Has Ada used Fortran?", 1],
  ]);
  const { asks } = await admin.gaps.get.query({ id: gaps[0]?.id ?? "" });
  expect(asks).toMatchObject([
    {
      question: "has she used rust",
      context: { previousQuestion: "Where is Ada based?", reply: expect.stringContaining(REFUSAL) },
    },
    { question: RUST, context: { previousQuestion: null } },
  ]);
});

test("a preview stores nothing; publishing goes live and closes the gap; an undo keeps the text", async () => {
  const { gaps, id, ask, admin } = await withGap();
  const preview = await gaps.preview.mutate({ id, ...ANSWER });
  expect(preview).toMatchObject({ answered: true, question: RUST, reply: { citations: [{ excerpt: ANSWER.text }] } });
  expect((await ask(RUST)).answer).toContain(REFUSAL);

  const published = await gaps.publish.mutate({ id, ...ANSWER });
  expect(published).toMatchObject({ published: true, answered: true, gap: { status: "answered", conversations: 2 } });
  expect(await ask(RUST)).toMatchObject({ coverage: "full", citations: [{ excerpt: ANSWER.text }] });
  expect((await gaps.list.query({})).items).toEqual([]);
  expect((await admin.overview.get.query({})).turns).toBe(3);

  const text = "I used Rust for a billing agent in 2025.";
  await gaps.publish.mutate({ id, ...ANSWER, text });
  expect((await ask(RUST)).citations.map(({ excerpt }) => excerpt)).toEqual([text]);

  expect(await gaps.undo.mutate({ id })).toMatchObject({ status: "open", answer: { text, published: false } });
  expect((await ask(RUST)).answer).toContain(REFUSAL);
});

test("an answer that misses the question is published, and the gap stays open or opens again", async () => {
  const { gaps, id } = await withGap();
  const beside = { id, heading: "Gardening", text: "I grow tomatoes." };
  expect(await gaps.publish.mutate(beside)).toMatchObject({
    published: true,
    answered: false,
    gap: { status: "open" },
  });
  await gaps.publish.mutate({ id, ...ANSWER });
  expect((await gaps.publish.mutate(beside)).gap.status).toBe("open");
});

test("an answer passes the same screens as a note, and one that fails replaces nothing", async () => {
  const { gaps, id, ask } = await withGap({ config: { policy: { bannedPhrases: ["project nimbus"] } } });
  await gaps.publish.mutate({ id, ...ANSWER });
  const faults: [Partial<typeof ANSWER>, RegExp][] = [
    [{ text: "I used Rust.\n\nCall me on +44 20 7946 0958." }, /phone/],
    [{ text: "I used Rust on Project Nimbus." }, /nimbus/i],
    [{ heading: "Rust, for jo@agency.example" }, /heading/],
    [{ text: "<!-- to do -->" }, /None of it/],
  ];
  for (const [fault, reason] of faults) {
    const withheld = [{ reason: expect.stringMatching(reason) }];
    expect(await gaps.preview.mutate({ id, ...ANSWER, ...fault })).toMatchObject({ withheld, reply: null });
    expect(await gaps.publish.mutate({ id, ...ANSWER, ...fault })).toMatchObject({ withheld, published: false });
  }
  for (const text of [" ", "I used\0Rust.", "x".repeat(5001)])
    await refused(gaps.publish.mutate({ id, ...ANSWER, text }), "bad-input");
  expect((await ask(RUST)).citations).toMatchObject([{ excerpt: ANSWER.text }]);
});

test("a visitor's wording never becomes public", async () => {
  const { gaps, id, app } = await withGap({}, "Has Ada used Rust at Zorblax?");
  await refused(gaps.publish.mutate({ id, ...ANSWER, heading: "" }), "bad-input");
  await gaps.publish.mutate({ id, ...ANSWER });
  expect(JSON.stringify(app.site.current.manifest)).toContain(ANSWER.heading);
  expect(JSON.stringify(app.site.current.manifest)).not.toContain("Zorblax");
});

test("a closed gap opens again when it is next left unanswered", async () => {
  const { gaps, id, ask, siteDir, advance, app } = await withGap();
  expect((await gaps.dismiss.mutate({ id })).status).toBe("dismissed");
  expect(only(await gaps.list.query({ status: "dismissed" })).id).toBe(id);
  advance(1000);
  await ask(RUST);
  expect(only(await gaps.list.query({}))).toMatchObject({ id, reopened: true, conversations: 2 });

  expect((await gaps.recheck.mutate({ id })).answered).toBe(false);
  await addNotes(siteDir, `# Rust\n\n${ANSWER.text}\n`);
  expect((await gaps.recheck.mutate({ id })).gap).toMatchObject({ status: "answered", reopened: false });
  await addNotes(siteDir, "# Tomatoes\n\nI grow tomatoes.\n");
  await app.site.refresh();
  await ask(RUST);
  expect(only(await gaps.list.query({}))).toMatchObject({ id, reopened: true });
});

test("an edit to the files closes the open gaps that it answers, and calls no model", async () => {
  const vendors = await startFakeVendors();
  onTestFinished(() => void vendors.close());
  const { gaps, id, ask, app, siteDir } = await withGap({ env: vendors.env });
  // The fake models find nothing, even where a search of the old notes would.
  const stillOpen = ["Has Ada used Zig?", "Where is Ada based?"];
  for (const question of stillOpen) await ask(question);
  const [calls, spent] = [vendors.openai.calls.length, await spentToday(app)];

  await addNotes(siteDir, `# Rust\n\n${ANSWER.text}\n`);
  await vi.waitFor(async () => expect((await gaps.get.query({ id })).status).toBe("answered"), { timeout: 20_000 });
  expect((await gaps.list.query({})).items.map(({ question }) => question).sort()).toEqual(stillOpen);
  expect([vendors.openai.calls.length, await spentToday(app)]).toEqual([calls, spent]);

  await closeAnsweredGaps(app);
  await gaps.undo.mutate({ id });
  await addNotes(siteDir, `# Rust\n\n${ANSWER.text}\n\n# Tomatoes\n\nI grow tomatoes.\n`);
  await app.site.refresh();
  await closeAnsweredGaps(app);
  expect((await gaps.get.query({ id })).status).toBe("open");
});

test("a new passage closes a gap even when an old one on its subject is shown first", async () => {
  const vendors = await startFakeVendors();
  onTestFinished(() => void vendors.close());
  const files = { "skills.md": "# Rust\n\nI am learning Rust, and have used Rust in the evenings.\n" };
  const { gaps, id, app, siteDir } = await withGap({ env: vendors.env, files });
  await addNotes(siteDir, `# Work\n\n${ANSWER.text}\n`);
  await app.site.refresh();
  await closeAnsweredGaps(app);
  expect((await gaps.get.query({ id })).status).toBe("answered");
});

test("an edit made while the server was stopped closes an open gap, and leaves a dismissed one", async () => {
  const { gaps, id, ask, app, siteDir, variables, close } = await withGap();
  await gaps.dismiss.mutate({ id });
  await ask("Has Ada used Zig?");
  await close();
  await addNotes(siteDir, `# Languages\n\n${ANSWER.text}\n\nI used Zig for a small game.\n`);
  const restarted = await startServer({ siteDir, variables, now: app.now, logTo: { write() {} } });
  onTestFinished(restarted.close);
  const { list } = (await signInTo(restarted)).admin.gaps;
  await vi.waitFor(async () => expect(only(await list.query({ status: "answered" })).question).toContain("Zig"), {
    timeout: 20_000,
  });
  expect(only(await list.query({ status: "dismissed" })).id).toBe(id);
});

test("a boundary is declined from then on, until it is undone", async () => {
  const question = "Has Ada played poker?";
  const { gaps, id, ask } = await withGap({}, question);
  await gaps.markBoundary.mutate({ id });
  expect((await ask(question)).coverage).toBe("declined");
  expect((await ask("has she played poker")).coverage).toBe("declined");
  expect((await ask("Where is Ada based?")).coverage).toBe("full");
  expect((await gaps.list.query({})).items).toEqual([]);
  await refused(gaps.publish.mutate({ id, ...ANSWER }), "bad-input");

  expect((await gaps.undo.mutate({ id })).status).toBe("open");
  expect((await ask(question)).answer).toContain(REFUSAL);
});

test("starters can be dismissed, answered, or taken over by a visitor", async () => {
  const { admin, ask, app } = await startConsole();
  const { gaps } = admin;
  const starters = await gaps.starters.query();
  expect(new Set(starters.map(({ id }) => id)).size).toBe(starters.length);
  const { id, question } = only({ items: starters.filter((gap) => /certifications/.test(gap.question)) });
  expect(await gaps.get.query({ id })).toMatchObject({ starter: true, asks: [] });

  expect(await gaps.dismiss.mutate({ id })).toMatchObject({ question, starter: true, status: "dismissed" });
  expect(await gaps.starters.query()).toEqual(starters.filter((gap) => gap.id !== id));
  expect(await app.db.prisma.gap.findMany({ select: { starter: true } })).toEqual([{ starter: question }]);
  await gaps.undo.mutate({ id });
  expect(await gaps.starters.query()).toEqual(starters);

  const answer = { id, heading: question, text: "I hold the Kubernetes administrator certification." };
  expect((await gaps.publish.mutate(answer)).gap).toMatchObject({ status: "answered", starter: true });
  await gaps.undo.mutate({ id });
  await ask(question);
  expect(only(await gaps.list.query({}))).toMatchObject({ id, starter: false, conversations: 1 });
  await refused(gaps.get.query({ id: "0".repeat(20) }), "not-found");
});

test("asking again uses the models and the budget, and says when they could not be reached", async () => {
  const vendors = await startFakeVendors();
  onTestFinished(() => void vendors.close());
  const server = await startConsole({ env: vendors.env });
  const { app, ask } = server;
  const { gaps } = server.admin;
  await examsDone(server);
  await ask(RUST);
  const { id } = only(await gaps.list.query({}));
  const spent = await spentToday(app);
  expect(await gaps.preview.mutate({ id, ...ANSWER })).toMatchObject({ answered: false, modelsSkipped: null });
  expect(JSON.stringify(vendors.openai.calls.at(-1)?.body)).toContain(ANSWER.text);
  expect(await spentToday(app)).toBeGreaterThan(spent);

  vendors.anthropic.script = vendors.openai.script = { status: 500 };
  await ask("Has Ada used Zig?");
  const unreached = { published: true, modelsSkipped: "unreachable" };
  const beyondSearch = { id, heading: "Systems languages", text: "The telemetry agent is in the crab language." };
  expect(await gaps.publish.mutate(beyondSearch)).toMatchObject({ ...unreached, answered: false });
  expect(only(await gaps.list.query({})).id).toBe(id);
  expect(await gaps.publish.mutate({ id, ...ANSWER })).toMatchObject({ ...unreached, gap: { status: "answered" } });
});

test.runIf(POSTGRES_URL)("an answer is live in another process at once", async () => {
  const { gaps, id, siteDir, variables, app } = await withGap();
  const other = await startServer({ siteDir, variables, now: app.now, logTo: { write() {} } });
  onTestFinished(other.close);
  const { chat } = await signInTo(other);
  const { conversation } = await chat.start.mutate({});
  await gaps.publish.mutate({ id, ...ANSWER });
  expect((await chat.ask.mutate({ conversation, question: RUST })).coverage).toBe("full");
});
