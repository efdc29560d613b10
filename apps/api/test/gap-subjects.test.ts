import { expect, onTestFinished, test } from "vitest";
import { startFakeVendors } from "./fake-vendors.ts";
import { addNotes, only, refused, startConsole } from "./owner.ts";
import { everything } from "./storage/sites.ts";
import { examsDone, says } from "./with-models.ts";

const RUST = { heading: "Have you used Rust?", text: "I used Rust for a telemetry agent in 2024." };

async function start(options?: Parameters<typeof startConsole>[0]) {
  const server = await startConsole(options);
  const { gaps } = server.admin;
  const open = async () => (await gaps.list.query({})).items;
  return {
    ...server,
    gaps,
    open,
    /** Asks in a new conversation, and gives the gap that the question went to. */
    async gapFor(question: string) {
      server.advance(1000);
      await server.ask(question);
      await open();
      const { gapId } = await server.app.db.prisma.gapAsk.findFirstOrThrow({
        where: { question },
        orderBy: { id: "desc" },
      });
      return `${gapId}`;
    },
  };
}

async function startWithModels() {
  const vendors = await startFakeVendors();
  onTestFinished(() => void vendors.close());
  const server = await start({ env: vendors.env });
  await examsDone(server);
  const both = (script) => {
    vendors.anthropic.script = vendors.openai.script = script;
  };
  const lacks = (phrase: string) =>
    both({ candidate: { coverage: "none", confidence: 1, sentences: [], missing: [phrase] } });
  return { ...server, both, lacks };
}

test("what the models find missing groups the asks, but doing a thing and being willing to stay apart", async () => {
  const { gapFor, lacks, open } = await startWithModels();
  for (const [question, missing] of [
    ["Does she have a security clearance?", "security clearance"],
    ["Is Ada security cleared?", "security cleared"],
    ["Could she get onto a naval base with her present security clearance?", "security clearance"],
    ["Has she worked with Erlang?", "Erlang"],
    ["Would she be willing to work with Erlang?", "Erlang"],
  ]) {
    lacks(missing);
    await gapFor(question);
  }
  expect((await open()).map(({ title, conversations }) => [title, conversations])).toEqual([
    ["Security clearance", 3],
    ["Would she be willing to work with Erlang?", 1],
    ["Erlang", 1],
  ]);
});

test.for([
  ["Would she be willing to work with Erlang?", "Has she worked with Erlang?"],
  ["Would you be willing to learn Erlang?", "Does she use Erlang?"],
  ["Has she worked with Erlang?", "Would she be willing to work with Erlang?"],
])("a yes to “%s” is not shown for “%s”", async ([heading, other]) => {
  const { gaps, gapFor, ask, open } = await start();
  const [id, otherId] = [await gapFor(heading), await gapFor(other)];
  const text = "Yes, happily.";
  const underSubject = await gaps.preview.mutate({ id, heading: "Erlang", text });
  expect(underSubject.withheld).toHaveLength(heading.includes("willing") ? 1 : 0);
  expect(await gaps.publish.mutate({ id, heading, text })).toMatchObject({ answered: true, alsoClosed: 0 });
  expect((await ask(other)).answer).not.toContain(text);
  expect(await open()).toMatchObject([{ id: otherId }]);
});

test("later asks follow a merge, and then a split", async () => {
  const { gaps, gapFor, open } = await start();
  const [cleared, vetted] = ["Does she have a security clearance?", "Has she passed government vetting?"];
  const id = await gapFor(cleared);
  expect(await gaps.merge.mutate({ ids: [id, await gapFor(vetted)] })).toMatchObject({ id, conversations: 2 });
  expect(await gapFor("has ada passed government vetting")).toBe(id);
  expect(await gapFor("Is Ada security cleared?")).toBe(id);
  await gapFor(cleared);
  await gaps.merge.mutate({ ids: [id, await gapFor("Has she signed the Official Secrets Act?")] });
  expect((await gaps.get.query({ id })).title).toBe("Security clearance");
  expect(await gaps.rename.mutate({ id, name: "Vetting" })).toMatchObject({ title: "Vetting", conversations: 6 });

  await refused(gaps.split.mutate({ id, questions: [] }), "bad-input");
  const apart = await gaps.split.mutate({ id, questions: ["Is Ada security cleared?"] });
  for (let round = 0; round < 2; round++) {
    expect(await gapFor("Is Ada security cleared?")).toBe(apart.id);
    expect(await gapFor(round ? "Any security clearance?" : "Does she hold a security clearance?")).toBe(id);
  }
  expect((await open()).map(({ conversations }) => conversations)).toEqual([7, 3]);
});

test("gaps are declined, reopened and deleted several at once, and tidying takes no answer away", async () => {
  const { gaps, gapFor, ask, open, app } = await start();
  const questions = ["Has Ada played poker?", "Does she bet on horses?", "Has Ada used Zig?"];
  const [poker, horses, zig] = [await gapFor(questions[0]), await gapFor(questions[1]), await gapFor(questions[2])];
  await gaps.merge.mutate({ ids: [poker, horses] });
  await gaps.setStatus.mutate({ ids: [poker, zig], status: "boundary" });
  for (const question of questions) expect((await ask(question)).coverage).toBe("declined");
  await refused(gaps.delete.mutate({ ids: [poker] }), "bad-input");
  await gaps.setStatus.mutate({ ids: [poker, zig], status: "open" });
  expect(app.site.state.additions.boundaries).toEqual([]);

  const rust = await gapFor("Has Ada used Rust?");
  await gaps.publish.mutate({ id: rust, ...RUST });
  await refused(gaps.delete.mutate({ ids: [poker, rust] }), "bad-input");
  expect(await gaps.merge.mutate({ ids: [zig, rust] })).toMatchObject({ id: rust, status: "open", answer: RUST });
  await gaps.delete.mutate({ ids: [poker] });
  expect(await open()).toMatchObject([{ id: rust }]);
  expect(JSON.stringify(await app.db.prisma.siteEdit.findMany())).not.toContain("poker");
});

test("an answer closes every gap that it answers, and they open again when it is undone in the history", async () => {
  const { gaps, gapFor, open, app } = await start();
  const id = await gapFor("Has Ada used Rust?");
  await gapFor("Does she know Zig?");
  await gapFor("Has Ada used Fortran?");
  const text = "I used Rust and Zig for a telemetry agent in 2024.";
  expect(await gaps.publish.mutate({ id, ...RUST, text })).toMatchObject({ answered: true, alsoClosed: 1 });
  expect(await open()).toMatchObject([{ title: "Fortran" }]);

  await app.site.undo((await app.db.prisma.siteEdit.findFirstOrThrow()).id);
  expect(await open()).toHaveLength(3);
  expect((await gaps.get.query({ id })).answer).toBeNull();
});

test("a gap that an answer only comes near to is put to the models", async () => {
  const { gaps, gapFor, both, idOf, open } = await startWithModels();
  const id = await gapFor("Has Ada used Rust?");
  await gapFor("Has she shipped Rust to paying customers?");
  both(() => says(null, idOf("telemetry agent")));
  expect(await gaps.publish.mutate({ id, ...RUST })).toMatchObject({ answered: true, alsoClosed: 1 });
  expect(await open()).toEqual([]);
});

test("a reply marked as not helpful stays on the list until the owner's own answer is given", async () => {
  const { gaps, client, open, siteDir, ask } = await start();
  const question = "Where is Ada based?";
  const { conversation } = await client.chat.start.mutate({});
  const { answer } = await client.chat.ask.mutate({ conversation, question, requestId: "1" });
  await client.chat.unhelpful.mutate({ conversation, requestId: "1" });
  const { id } = only({ items: await open() });
  expect(await gaps.get.query({ id })).toMatchObject({ flag: "unhelpful", flagged: { context: { reply: answer } } });

  await addNotes(siteDir, "# Location\n\nI am based in Leeds, near the station.\n");
  expect(await gaps.recheck.mutate({ id })).toMatchObject({ outcome: "full", answered: false });
  expect((await gaps.publish.mutate({ id, heading: "Gardening", text: "I grow tomatoes." })).gap.status).toBe("open");
  const text = "I moved to York in May.";
  expect((await gaps.publish.mutate({ id, heading: question, text })).gap.status).toBe("answered");
  expect((await ask(question)).answer).toContain(text);
});

test("the owner corrects any turn, and erasing its visitor leaves no trace in a gap's name or a check", async () => {
  const { gaps, admin, converse, gapFor, app } = await start();
  const say = await converse();
  await say("I am Zed Quoggle, zed@agency.example. Where is Ada based?");
  await say("I am Zed Quoggle. Has Ada used Rust?");
  const { id } = only(await admin.conversations.list.query({}));
  const [answered, unanswered] = (await admin.conversations.get.query({ id })).turns;
  const corrected = await gaps.correct.mutate({ turnId: answered.id });
  expect(corrected).toMatchObject({ status: "open", flag: "corrected", question: expect.not.stringContaining("@") });
  expect(await gaps.correct.mutate({ turnId: answered.id })).toEqual(corrected);
  const rust = await gapFor("Has Ada used Rust?");
  expect(await gaps.correct.mutate({ turnId: unanswered.id })).toMatchObject({ id: rust, flag: null });

  await gaps.rename.mutate({ id: rust, name: "Rust, for Quoggle" });
  await admin.checks.keep.mutate({ turnId: unanswered.id });
  await admin.conversations.delete.mutate({ id });
  expect(JSON.stringify(await everything(app.db))).not.toMatch(/quoggle/i);
  expect(only(await gaps.list.query({}))).toMatchObject({ title: "Rust", conversations: 1 });
});
