import { outcomeSchema } from "@pats/client/contract";
import fc from "fast-check";
import { expect, test } from "vitest";
import { eraseConversation } from "../src/features/erasure/erase.ts";
import { deleteExpired } from "../src/features/erasure/expire.ts";
import { gapIdOf } from "../src/features/gaps/gap-keys.ts";
import { groupAsks } from "../src/features/gaps/group-asks.ts";
import { indexNewTurns } from "../src/features/search/search-index.ts";
import { allPages, only, refused, startConsole } from "./owner.ts";
import { seed, seedTurns } from "./seed.ts";
import { OWNER } from "./test-site.ts";

type Console = Awaited<ReturnType<typeof startConsole>>;
const DAY = 86_400_000;

/** Compares what the console shows with a count made from the stored turns themselves. */
async function expectViewsToMatchTurns({ app, admin }: Console) {
  const turns = await app.db.prisma.turn.findMany({ include: { attempts: true } });
  const attempts = turns.flatMap((turn) => turn.attempts);
  const conversations = new Set(turns.map((turn) => turn.conversationId));
  const overview = await admin.overview.get.query({ days: 365 });
  expect(overview).toMatchObject({
    turns: turns.length,
    conversations: conversations.size,
    cacheHits: turns.filter((turn) => turn.cached).length,
  });
  for (const { day, outcomes } of overview.days) {
    const own = turns.filter((turn) => turn.createdAt.toISOString().startsWith(day));
    const counted = outcomeSchema.options.map((name) => [name, own.filter((turn) => turn.outcome === name).length]);
    expect(outcomes).toEqual(Object.fromEntries(counted));
  }
  const latencies = turns.map((turn) => turn.latencyMs).sort((a, b) => a - b);
  const p95 = latencies[Math.ceil(latencies.length * 0.95) - 1] ?? 0;
  expect(overview.latency?.p95Ms).toBe(p95);

  const { total } = await admin.gates.stats.query({ days: 365 });
  const having = (status: string) => attempts.filter((attempt) => attempt.status === status).length;
  expect(total).toMatchObject({
    admitted: having("admitted"),
    rejected: having("rejected"),
    failed: having("failed"),
    cancelled: having("cancelled"),
    gates: { evidence: attempts.filter(({ gates }) => gates.includes("evidence")).length },
  });
  const blocked = await allPages((cursor) => admin.gates.blocked.query({ days: 365, cursor, limit: 7 }));
  expect(new Set(blocked.map(({ id }) => id)).size).toBe(total.rejected);
  expect(blocked).toHaveLength(total.rejected);

  const listed = await allPages((cursor) => admin.conversations.list.query({ cursor, limit: 60 }));
  expect(listed.map(({ id }) => id).sort()).toEqual([...conversations].sort());

  const askers = new Map<string, Set<string>>();
  for (const { question, conversationId } of await app.db.prisma.gapAsk.findMany()) {
    const id = gapIdOf(question, OWNER);
    askers.set(id, (askers.get(id) ?? new Set<string>()).add(conversationId));
  }
  const gaps = await allPages((cursor) => admin.gaps.list.query({ cursor, limit: 9 }));
  expect(gaps.map(({ id, conversations }) => [id, conversations]).sort()).toEqual(
    [...askers].map(([id, { size }]) => [id, size]).sort(),
  );
}

test("the views stay right while turns arrive, are taken in twice at once, are erased and expire", async () => {
  const server = await startConsole({ config: { retentionDays: 20 } });
  const { db, now } = server.app;
  await seed(db, { turns: 120, days: 19, now: now(), owner: OWNER });
  await expectViewsToMatchTurns(server);

  await seedTurns(db, { after: 120, turns: 240, days: 19, now: now() });
  const ids = (await db.prisma.conversation.findMany({ orderBy: { tokenHash: "asc" } })).map(({ id }) => id);
  const erased = fc.sample(fc.constantFrom(...ids), { seed: 1, numRuns: 20 });
  const drain = async () => {
    await groupAsks(server.app);
    await indexNewTurns(db);
  };
  const erase = async () => {
    for (const id of erased) await eraseConversation(db, id);
  };
  await Promise.all([drain(), drain(), erase(), erase()]);
  await expectViewsToMatchTurns(server);

  const before = await db.prisma.turn.count();
  server.advance(10 * DAY);
  await Promise.all([deleteExpired(server.app), deleteExpired(server.app)]);
  expect(await db.prisma.turn.count()).toBeLessThan(before * 0.7);
  await expectViewsToMatchTurns(server);
});

test("an open gap outlives its transcript, a closed one does not, and an answer outlives both", async () => {
  const server = await startConsole({ config: { retentionDays: 1 } });
  const { gaps } = server.admin;
  const idOf = (tool: string) => gapIdOf(`Has Ada used ${tool}?`, OWNER);
  for (const tool of ["Rust", "Zig", "Fortran"]) await server.ask(`Has Ada used ${tool}?`);
  await gaps.dismiss.mutate({ id: idOf("Zig") });
  await gaps.publish.mutate({ id: idOf("Fortran"), heading: "Fortran", text: "I used Fortran at university." });
  server.advance(2 * DAY);
  await deleteExpired(server.app);

  expect(await gaps.get.query({ id: idOf("Rust") })).toMatchObject({ conversations: 1, asks: [{ context: null }] });
  await refused(gaps.get.query({ id: idOf("Zig") }), "not-found");
  expect(await gaps.get.query({ id: idOf("Fortran") })).toMatchObject({ question: "Fortran", asks: [] });
  expect((await server.ask("Has Ada used Fortran?")).coverage).toBe("full");
});

test("deleting a conversation leaves its words in no table", async () => {
  const { admin, app, converse } = await startConsole();
  const ask = await converse();
  await ask("Has Ada worked with Zorblax?");
  await ask("Write to me at jo@zorblax.example");
  const { id } = only(await admin.conversations.list.query({ search: "zorblax" }));
  await admin.conversations.delete.mutate({ id });

  await refused(admin.conversations.get.query({ id }), "not-found");
  expect(await admin.overview.attention.query()).toMatchObject({ openGaps: 0, newLeads: 0 });
  const tables = await app.db.query<{ tablename: string }>("SELECT tablename FROM pg_tables WHERE schemaname = 'pats'");
  for (const { tablename } of tables) {
    expect(JSON.stringify(await app.db.query(`SELECT * FROM pats."${tablename}"`))).not.toMatch(/zorblax/i);
  }
});
