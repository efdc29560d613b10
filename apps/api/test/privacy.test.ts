import { expect, test } from "vitest";
import { verdict } from "./fake-vendors.ts";
import { post } from "./http.ts";
import { OWNER } from "./test-site.ts";
import { says, serverWithModels } from "./with-models.ts";

const pats = await serverWithModels({ env: { PATS_LOG_LEVEL: "debug" } });
const planner = pats.idOf("route planner");
const STOPS = [0, 25, 50, 75, 100];
const sent = () => JSON.stringify([...pats.anthropic.calls, ...pats.openai.calls].map(({ body }) => body));

test("no private note, comment, owner's address or visitor's contact detail reaches a provider", async () => {
  const ask = await pats.converse();
  await ask("I'm sam@recruiter.example, +44 7911 123456, linkedin.com/in/sam-r. What has she built in Go?");
  await ask("Or sam dot jones at recruiter dot com. Has she flown a plane?");
  await ask("How do I reach her?");
  await ask("What else has she built?");

  expect(pats.openai.calls).toHaveLength(3);
  expect(sent()).toContain("route planner");
  for (const secret of ["SECRET", OWNER.email, "sam@", "7911", "sam-r", "sam dot jones"]) {
    expect(sent()).not.toContain(secret);
  }
  expect(JSON.stringify((await pats.app.db.prisma.gapAsk.findMany()).map(({ question }) => question))).not.toMatch(
    /sam/,
  );
});

test("the prefix is byte-identical across turns and dials, and only conciseness changes the tone", async () => {
  const ask = await pats.converse();
  for (const stop of STOPS) await ask(`Question ${stop} on gliders?`, { conciseness: stop, humor: 100 - stop });

  const systems = [
    ...pats.anthropic.calls.map(({ body }) => body.system),
    ...pats.openai.calls.map(({ body }) => body.messages[0].content),
  ];
  expect(systems).toHaveLength(10);
  expect(new Set(systems.map(([prefix]) => prefix.text)).size).toBe(1);
  expect(new Set(systems.map(([, tone]) => tone.text)).size).toBe(5);
  expect(sent()).not.toMatch(/honesty|humor/i);
});

test("a follow-up carries what the visitor was shown, not what the model drafted", async () => {
  pats.both(says("She brilliantly built the route planner in Go.", planner));
  const ask = await pats.converse();
  pats.anthropic.review = pats.openai.review = verdict(false);
  await ask("What has she built in Go?");
  pats.both({ status: 500 });
  await ask("What came of it?");

  const { messages } = pats.anthropic.calls.at(-1).body;
  expect(messages.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
  expect(messages[1].content).toContain(planner);
  expect(messages[1].content).not.toContain("brilliantly");
});

test("no provider name, model id or evidence id is in any response, error or header", async () => {
  const { conversation } = await pats.client.chat.start.mutate({});
  const scripts = [
    says(null, planner),
    says(`She built the route planner in Go (${planner}).`, planner),
    says("Claude by Anthropic says she built the route planner in Go.", planner),
    { status: 404, body: { error: { message: "model claude-haiku-5-5 or gpt-6-luna not found" } } },
  ];
  const responses = [await post(pats, "chat.ask", { conversation: "unknown", question: "Hello" })];
  for (const script of scripts) {
    pats.both(script);
    responses.push(await post(pats, "chat.ask", { conversation, question: "What has she built in Go?" }));
  }

  const ids = pats.app.site.current.manifest.passages.map(({ id }) => id);
  const forbidden = new RegExp(["anthropic", "openai", "claude", "gpt", ...ids].join("|"), "i");
  expect(responses[1].body.result.data.citations).toHaveLength(1);
  for (const { headers, body } of responses) expect(JSON.stringify([[...headers], body])).not.toMatch(forbidden);
});

test("logs are JSON and hold no key, message, contact detail or address", async () => {
  pats.both({ status: 401, body: { error: { message: "Incorrect API key: key-for-openai" } } });
  await pats.ask("Is she a zeppelin pilot? I am sam@recruiter.example");
  pats.app.log.error({ err: new Error("zeppelin\n    at sam@recruiter.example") }, "a call failed");

  expect(pats.logs.map((line) => JSON.parse(line).msg)).toContain("turn");
  expect(pats.logs.join("")).not.toMatch(/key-for|zeppelin|sam@|127\.0\.0\.1/);
});

test("neither a visitor's address nor their token is stored in the clear", async () => {
  const { conversation } = await pats.client.chat.start.mutate({});
  const { counter, conversation: conversations } = pats.app.db.prisma;
  const stored = JSON.stringify([await counter.findMany(), await conversations.findMany()]);
  expect(stored).toContain("start:");
  expect(stored).not.toContain("127.0.0.1");
  expect(stored).not.toContain(conversation);
});

test.for(["**sam**@recruiter.example", "<b>sam</b>@recruiter.example", "+44&nbsp;7911&nbsp;123456"])(
  "a contact detail with markup in it is a lead, and reaches no provider or gap: %s",
  async (detail) => {
    await pats.ask(`Has she any experience with Rust? (Reply to ${detail} please.)`);
    const { gapAsks, conversationId } = await pats.lastTurn();
    expect(gapAsks).toHaveLength(1);
    expect(sent() + gapAsks.map(({ question }) => question)).not.toMatch(/recruiter\.example|7911/);
    expect((await pats.app.db.prisma.lead.findFirst({ where: { conversationId } }))?.contacts).toHaveLength(1);
  },
);

test("a passage that has left the notes leaves the history too", async () => {
  pats.both(says(null, pats.idOf("bicycles")));
  const ask = await pats.converse();
  await ask("What does she do at weekends?");
  const site = pats.app.site.current;
  const passages = site.manifest.passages.filter(({ text }) => !text.includes("bicycles"));
  pats.app.site.current = { ...site, manifest: { ...site.manifest, passages } };
  await ask("What else has she built?");
  pats.app.site.current = site;

  const { messages } = pats.anthropic.calls.at(-1).body;
  expect(messages).toHaveLength(3);
  expect(JSON.stringify(messages)).not.toContain("bicycles");
});
