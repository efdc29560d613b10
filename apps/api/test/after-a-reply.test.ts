import { afterAll, beforeAll, expect, test } from "vitest";
import { openTestServer, type TestServer } from "./fixture.ts";

const POSTING = `Backend Engineer

About the role
We are hiring a backend engineer to join our platform team, which looks after routing and billing for a fleet of vans.

Requirements
- Experience with Go
- Experience of a billing migration
- A forklift licence`;

let server: TestServer;
beforeAll(async () => {
  server = await openTestServer();
});
afterAll(() => server.dispose());

async function asked(question: string) {
  const { chat } = server.client;
  const { conversation } = await chat.start.mutate({});
  const turn = { conversation, requestId: crypto.randomUUID() };
  await chat.reply.mutate({ ...turn, question });
  return turn;
}

test.each([
  ["an answer", "Where is she based? I am sam@agency.example.org", 1],
  ["a gap, which is listed already", "Does she know Haskell?", 0],
  ["a decline", "What salary does she want?", 0],
  ["small talk", "Hello", 0],
  ["a posting", POSTING, 0],
])("marking %s as unhelpful, however often", async (_kind, question, added) => {
  const turn = await asked(question);
  const stored = () =>
    server.app.db.prisma.turn.findFirstOrThrow({ where: { requestId: turn.requestId }, include: { gapAsks: true } });
  const before = await stored();
  await Promise.all([1, 2, 3].map(() => server.client.chat.unhelpful.mutate(turn)));
  const after = await stored();
  expect([before.unhelpful, after.unhelpful]).toEqual([false, true]);
  expect(after.gapAsks.length - before.gapAsks.length).toBe(added);
  expect(after.gapAsks.map((ask) => ask.question).join()).not.toContain("sam@");
});

test("only its own conversation can mark a turn", async () => {
  const [mine, theirs] = [await asked("Hello"), await asked("Hello")];
  const marking = server.client.chat.unhelpful.mutate({ ...mine, requestId: theirs.requestId });
  await expect(marking).rejects.toMatchObject({ data: { reason: "not-found" } });
});

test("next questions are ones that the notes answer, and never one that was asked", async () => {
  const { chat } = server.client;
  const { conversation } = await asked("Where is she based?");
  const { questions } = await chat.next.query({ conversation });
  expect(questions).not.toEqual([]);
  for (const question of questions) {
    expect((await chat.reply.mutate({ conversation, question })).coverage, question).toBe("full");
  }
  const later = await chat.next.query({ conversation });
  expect(later.questions.filter((question) => questions.includes(question))).toEqual([]);
});
