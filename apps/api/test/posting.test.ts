import type { BlockReply } from "@pats/core/turn";
import { describe, expect, test } from "vitest";
import { type Script, startFakeVendors, underReview, type VendorCall, verdict } from "./fake-vendors.ts";
import { startTestServer } from "./fixture.ts";
import { CAREER_NOTES, POSTING } from "./posting-site.ts";
import { REFUSAL } from "./test-site.ts";
import { examsDone, serverWithModels } from "./with-models.ts";

const rowsOf = ({ answer }: BlockReply) => answer.filter((block) => block.type === "requirement");
const statusesOf = (reply: BlockReply) => rowsOf(reply).map(({ status }) => status);
const leadsOf = (reply: BlockReply) =>
  rowsOf(reply).map(({ citations: [first = -1] }) => reply.citations[first]?.excerpt);
const SEARCHED = ["related", "related", "related", "unknown", "related"];

test("with no key, rows are related or unknown, and the lead has the verdict", async () => {
  const server = await startTestServer({ files: CAREER_NOTES, now: () => new Date("2026-12-15") });
  const { conversation } = await server.client.chat.start.mutate({});
  const reply = await server.client.chat.reply.mutate({ conversation, question: POSTING });

  expect(reply.answer[0]).toMatchObject({
    type: "summary",
    role: "Staff Engineer at Tallowmere",
    text: "I found related notes for 3 of 5 requirements, including 2 of 4 must-haves.",
    lists: [
      { label: "The notes may limit or deny", names: ["Rust"] },
      { label: "I found nothing on", names: ["Kotlin"] },
    ],
  });
  expect(statusesOf(reply)).toEqual(SEARCHED);
  expect(leadsOf(reply)).toEqual([
    "I write Go and TypeScript every day.",
    "I am a backend engineer with nine years of experience, based in Leeds.",
    "Rust",
    undefined,
    "I run incident response for the depots.",
  ]);
  expect(rowsOf(reply)[1]?.note).toBe("All the jobs in the notes, of whatever kind, come to 9 years.");
  expect(JSON.stringify(rowsOf(reply)[2]?.quotations)).toContain("Things I have not used");
  expect(rowsOf(reply)[3]?.label).toBe("I found nothing on this");
  expect(JSON.stringify(reply)).not.toMatch(/right to work|£90,000/);
  expect(reply.answer.at(-1)).toMatchObject({ type: "gap", missing: "That leaves 1 requirement open.", text: REFUSAL });

  const { prisma } = server.app.db;
  expect(await prisma.gapAsk.count()).toBe(0);
  expect(await prisma.lead.findMany()).toMatchObject([
    { role: "Staff Engineer at Tallowmere", summary: expect.stringMatching(/3 of 5.*nothing on “Kotlin”/s) },
  ]);

  const ask = (question: string) => server.client.chat.ask.mutate({ conversation, question });
  for (const question of ["Is she a good fit?", "Which requirements does Ada not meet?", "So what's missing?"])
    expect((await ask(question)).answer).toMatch(/3 of 5 requirements.*deny “Rust”/s);
  expect((await ask("Is she a good fit?")).answer.match(/I found nothing on/g)).toHaveLength(1);
  expect((await ask("Is she a good fit for a platform team?")).answer).not.toContain("3 of 5");
  expect((await server.ask("Is she a good fit?")).answer).not.toContain("3 of 5");
});

test("questions and boundaries beside a posting", async () => {
  const boundaries = { vetting: ["Experience with security vetting"] };
  const server = await startTestServer({
    files: CAREER_NOTES,
    config: { dials: { humor: 0 }, policy: { boundaries } },
  });
  const answerTo = async (message: string) => (await server.ask(message)).answer;

  expect(await answerTo("Here's the JD: Must have 5+ years of Go. Salary £100k.")).toMatch(/^I found related notes/);
  expect(await answerTo(`${POSTING}\n\nWhere is Ada based? Is she married?`)).toMatch(/on its own.*personal part/s);
  expect(await answerTo(`${POSTING}\n\nIs she a good fit?`)).not.toContain("on its own");
  expect(await answerTo(POSTING.replace("Kotlin", "Experience with security vetting"))).not.toContain("vetting");

  const marks = ["Rust", "Kotlin"].map((text) => ({ path: `boundaries/${text}`, text }));
  await server.app.site.save(marks, "Marked two boundaries");
  const answer = await answerTo(POSTING);
  expect(answer).toContain("“Rust”");
  expect(answer).not.toContain("Kotlin");
});

describe("with models", async () => {
  const server = await serverWithModels({ files: CAREER_NOTES });
  const { anthropic, openai, idOf } = server;
  const cited = [
    [idOf("Go and TypeScript")],
    [idOf("nine years"), "dates3"],
    [idOf("Rust")],
    [],
    [idOf("I run incident")],
  ];
  const draft = (evidence = cited): Script => {
    const statuses = ["met", "met", "unmet", "unknown", "partly"];
    return {
      candidate: {
        confidence: 0.9,
        rows: evidence.map((ids, at) => ({ n: at + 1, evidence: ids, status: statuses[at] })),
      },
    };
  };
  const review = (...supported: boolean[]): Script => ({
    candidate: { rows: supported.map((each, at) => ({ n: at + 1, supported: each })) },
  });
  function script(drafted: Script, reviewed = review(true, true, true, true, true)) {
    anthropic.script = drafted;
    openai.script = "hang";
    openai.review = reviewed;
  }

  test("the other vendor confirms the rows in one call, and one that it does not is related", async () => {
    script(draft(), review(true, false, true, true, true));
    const spent = async () => (await server.app.db.prisma.spend.findFirst())?.usd ?? 0;
    const before = await spent();
    const reply = await server.reply(POSTING);

    expect(statusesOf(reply)).toEqual(["met", "related", "unmet", "unknown", "partly"]);
    expect(reply.answer[0]).toMatchObject({
      text: "The notes meet 1 of 5 requirements, including 1 of 4 must-haves.",
      lists: [{ look: "partly" }, { look: "unmet", names: ["Rust"] }, { label: "The notes don't mention" }],
    });
    expect(rowsOf(reply)[1]?.note).toMatch(/^In all the jobs listed/);
    expect([anthropic.calls.length, anthropic.reviews.length, openai.reviews.length]).toEqual([1, 0, 1]);
    expect(underReview(anthropic.calls[0] as VendorCall).requirements[2]).toEqual({ n: 3, requirement: "Rust" });
    expect(underReview(openai.reviews[0] as VendorCall).rows[2]).toMatchObject({
      requirement: "Rust",
      status: "unmet",
    });
    expect(JSON.stringify(anthropic.calls[0]?.body)).not.toMatch(/sam@|£90,000|"supported"/);
    const { costUsd, attempts } = await server.lastTurn();
    expect(costUsd).toBeGreaterThan(attempts.reduce((sum, attempt) => sum + attempt.costUsd, 0));
    expect((await spent()) - before).toBeCloseTo(costUsd, 8);
  });

  test.for<[string, Script]>([
    ["an answer's verdict", { candidate: { supported: true, answers: true } }],
    ["prose", { text: "All supported." }],
    ["a fault", { status: 500 }],
    ["no rows", review()],
  ])("a review that is %s confirms nothing", async ([, reviewed]) => {
    script(draft(), reviewed);
    const reply = await server.reply(POSTING);
    expect(statusesOf(reply)).toEqual(SEARCHED);
    expect(rowsOf(reply).map(({ look }) => look)).toEqual(["related", "related", "doubtful", "unknown", "doubtful"]);
  });

  test("a plain candidate gives related rows, whatever words they share, and none of its wording", async () => {
    const evidence = cited.with(3, [idOf("bicycles")]);
    const sentences = evidence.map((ids) => ({ text: "Ada is perfect.", evidence: ids }));
    script({ candidate: { coverage: "full", confidence: 0.9, sentences } });
    const reply = await server.reply(POSTING);
    expect(new Set(statusesOf(reply))).toEqual(new Set(["related"]));
    expect(leadsOf(reply)[3]).toContain("bicycles");
    expect(JSON.stringify(reply)).not.toContain("perfect");
    expect(openai.reviews).toEqual([]);
  });

  test("a row that is called met with no passage is not", async () => {
    script(draft(cited.with(0, [])));
    expect(rowsOf(await server.reply(POSTING))[0]).toMatchObject({
      status: "unknown",
      label: "I found nothing on this",
    });
  });

  test("nothing is confirmed on a site that shows only quotations", async () => {
    script(draft());
    const { site } = server.app;
    const before = site.current;
    site.current = { ...before, config: { ...before.config, wording: "quotes" } };
    const reply = await server.reply(POSTING);
    site.current = before;
    expect(statusesOf(reply)).toEqual(SEARCHED);
    expect(openai.reviews).toEqual([]);
  });

  test.for<[string, Script, string]>([
    ["invented evidence", draft(cited.with(3, ["qzz999"])), "rejected"],
    ["an outage", { status: 503 }, "failed"],
    ["the deadline", "hang", "failed"],
  ])("%s gives what a search finds", async ([, drafted, status]) => {
    server.both(drafted);
    if (drafted === "hang") server.app.env.PATS_DEADLINE_MS = 100;
    expect(statusesOf(await server.reply(POSTING))).toEqual(SEARCHED);
    expect((await server.lastTurn()).attempts).toMatchObject([{ status }, { status }]);
  });
});

test("a model that failed the exam confirms nothing", async ({ onTestFinished }) => {
  const vendors = await startFakeVendors();
  onTestFinished(vendors.close);
  vendors.openai.exam = verdict(true);
  const server = await startTestServer({ files: CAREER_NOTES, env: vendors.envOf.openai });
  await examsDone(server);
  const rows = [{ n: 1, evidence: [server.idOf("Go and TypeScript")], status: "met" }];
  vendors.openai.script = { candidate: { confidence: 1, rows } };
  expect((await server.ask(POSTING)).answer).toContain("“Experience with TypeScript”: Related notes");
  expect(vendors.openai.reviews).toEqual([]);
});
