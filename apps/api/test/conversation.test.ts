import { isPatsError, reasonOf } from "@pats/client";
import { describe, expect, test, vi } from "vitest";
import { eraseConversation } from "../src/features/erasure/erase.ts";
import { post } from "./http.ts";
import { hasNothing, says, serverWithModels } from "./with-models.ts";

let now = new Date("2027-03-01T09:00:00Z");
const pass = (minutes) => {
  now = new Date(now.getTime() + minutes * 60_000);
};
const pats = await serverWithModels({ now: () => now, config: { limits: { turnsPerConversation: 4 } } });
const refusal = (call) => call.then(() => "answered", reasonOf);

describe("a conversation", () => {
  test("that is out of turns still keeps a lead", async () => {
    const ask = await pats.converse();
    for (let turn = 0; turn < 4; turn++) await ask("Hello");
    expect(await refusal(ask("Write to late@recruiter.example"))).toBe("conversation-closed");
    expect(await pats.app.db.prisma.lead.count({ where: { contacts: { has: "late@recruiter.example" } } })).toBe(1);
  });

  test("closes after a quiet day", async () => {
    const ask = await pats.converse();
    pass(31);
    await ask("Hello");
    pass(24 * 60 - 1);
    await ask("Hello");
    pass(24 * 60);
    expect(await refusal(ask("Hello"))).toBe("conversation-closed");
  });

  test("has a limit on turns that parallel questions cannot pass", async () => {
    const ask = await pats.converse();
    const results = await Promise.all(Array.from({ length: 7 }, () => refusal(ask("Hello"))));
    expect(results.sort()).toEqual([...Array(4).fill("answered"), ...Array(3).fill("conversation-closed")]);
  });

  test("that is erased in mid-turn fails alone, though turns are stored together", async () => {
    const release = { done: undefined };
    pats.both(() => vi.waitUntil(() => release.done, { timeout: 10_000 }));
    const asks = [await pats.converse(), await pats.converse(), await pats.converse(), await pats.converse()];
    const turns = asks.map((ask, n) => refusal(ask(`Has she flown glider ${n}?`)));
    await vi.waitUntil(() => pats.openai.calls.length === 4, { timeout: 10_000 });
    const { id } = await pats.app.db.prisma.conversation.findFirstOrThrow({ orderBy: { id: "desc" } });
    await eraseConversation(pats.app.db, id);
    release.done = hasNothing();
    expect(await Promise.all(turns)).toEqual(["answered", "answered", "answered", "unavailable"]);
  });

  test("repeats no voice line while others remain", async () => {
    const ask = await pats.converse();
    const answers = [];
    for (let turn = 0; turn < 3; turn++) answers.push((await ask("Has she flown a plane?", { humor: 100 })).answer);
    expect(new Set(answers).size).toBe(3);
  });
});

describe("a repeated requestId", () => {
  test("gets the first reply, in flight and afterwards, from one round of calls", async () => {
    const release = { done: undefined };
    pats.anthropic.script = () => vi.waitUntil(() => release.done, { timeout: 10_000 });
    const ask = await pats.converse();
    const once = { requestId: "one", humor: 100 };
    const inFlight = [ask("What has she built in Go?", once), ask("What has she built in Go?", once)];
    await vi.waitUntil(() => pats.anthropic.calls.length, { timeout: 10_000 });
    release.done = says(null, pats.idOf("route planner"));

    const [first, second] = await Promise.all(inFlight);
    expect(first.coverage).toBe("full");
    expect(second).toEqual(first);
    expect(await ask("Something else", once)).toEqual(first);
    expect(pats.anthropic.calls).toHaveLength(1);
    expect(await pats.app.db.prisma.turn.count({ where: { requestId: "one" } })).toBe(1);
  });

  test("means nothing in another conversation", async () => {
    await pats.ask("Hello", { requestId: "shared" });
    expect((await pats.ask("Has she flown a plane?", { requestId: "shared" })).coverage).toBe("none");
  });
});

describe("input", () => {
  test.for([
    [{ honesty: 100 }, "honesty"],
    [{ humor: 30 }, "humor"],
    [{ question: "  " }, "The question is empty."],
    [{ history: [] }, "history"],
    [{ question: "a".repeat(10_001) }, "10,000 characters"],
  ])("%j is refused, with the cause", async ([more, cause]) => {
    const error = await pats.ask("Hello", more).catch((thrown) => thrown);
    expect(isPatsError(error)).toBe(true);
    expect(error).toMatchObject({ message: expect.stringContaining(cause), data: { httpStatus: 400 } });
    expect(error.data).not.toHaveProperty("stack");
  });

  test("broken JSON is a bad request", async () => {
    expect(await post(pats, "chat.ask", "{")).toMatchObject({
      status: 400,
      body: { error: { data: { reason: "bad-input" } } },
    });
  });

  test("text that PostgreSQL cannot hold, or that looks like SQL, is still stored", async () => {
    await pats.ask('Gliders\0 \ud800\'); DROP TABLE pats."Turn"; --', { requestId: "\0\ud800" });
    expect((await pats.lastTurn()).question).toBe('Gliders \ufffd\'); DROP TABLE pats."Turn"; --');
  });
});
