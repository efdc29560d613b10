import { expect, test } from "vitest";
import { weeklyBriefs } from "../src/features/briefs/weekly-briefs.ts";
import { eraseConversation } from "../src/features/erasure/erase.ts";
import { weeklyTerms } from "../src/features/postings/weekly-terms.ts";
import { DAY_MS } from "../src/platform/storage/period.ts";
import { only, refused, startConsole } from "./owner.ts";
import { CAREER_NOTES, POSTING } from "./posting-site.ts";

const WEEK = { gte: new Date("2030-03-04"), lt: new Date("2030-03-11") };

async function setUp() {
  const server = await startConsole({ files: CAREER_NOTES, config: { limits: {}, evidence: { indexable: true } } });
  const { chat } = server.client;
  const start = async () => (await chat.start.mutate({})).conversation;
  const read = async (path: string) => (await fetch(server.url + path)).text();
  return { ...server, chat, start, read };
}

test("a brief shows the posting beside the notes as they stand, until it is revoked, expires or is erased", async () => {
  const { app, admin, chat, start, read, url, advance } = await setUp();
  const conversation = await start();
  await chat.ask.mutate({ conversation, question: "Where is she based?", requestId: "before" });
  const question = POSTING.replace("• Kotlin", "• Kotlin <script>x</script>, as at https://jobs.example/k");
  await chat.ask.mutate({ conversation, question });
  const { url: path } = await chat.brief.mutate({ conversation });
  expect(path).toMatch(/^\/brief\/[\w-]{24}$/);
  expect(await chat.brief.mutate({ conversation })).toEqual({ url: path });

  const response = await fetch(url + path);
  const page = await response.text();
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "cache-control": "no-store",
    "referrer-policy": "no-referrer",
    "x-robots-tag": "noindex, nofollow",
  });
  for (const text of [
    "Staff Engineer at Tallowmere",
    "nine years",
    "Senior Engineer at Fernway",
    "Things I have not used",
  ])
    expect(page).toContain(text);
  expect(page).toMatch(/name="robots".*mailto:ada@example.com.*I write Go and TypeScript/s);
  expect(page).not.toMatch(/<script|href="https:\/\/jobs|sam@|£90,000/);

  const { id, previewUrl, conversationId } = only(await admin.briefs.list.query({}));
  expect(await read(previewUrl)).toBe(page);
  expect(only(await admin.briefs.list.query({}))).toMatchObject({ opens: 1, state: "live" });
  expect(await weeklyBriefs.lines(app, WEEK)).toMatchObject([{ text: expect.stringContaining("opened 1 time") }]);

  // A row that models had judged, whose passage then goes private.
  const turn = await app.db.prisma.turn.findFirstOrThrow({ where: { question } });
  const memory = JSON.parse(JSON.stringify(turn.memory).replaceAll('"related"', '"met"'));
  await app.db.prisma.turn.update({ where: { id: turn.id }, data: { memory } });
  const text = CAREER_NOTES["profile.md"].replace("I write Go and TypeScript every day.", "I write Kotlin.");
  await app.site.save([{ path: "knowledge/profile.md", text }], "Edited the profile");
  const edited = await read(path);
  expect(edited).not.toContain("I write Go");
  expect(edited).toMatch(/Nothing found[^\n]*Experience with TypeScript.*I write Kotlin.*>Met<[^\n]*Lead incident/s);

  await admin.briefs.revoke.mutate({ id, revoked: true });
  expect((await fetch(url + path)).status).toBe(404);
  expect(await read(path)).not.toContain("Tallowmere");
  await refused(chat.brief.mutate({ conversation }), "not-found");
  await admin.briefs.revoke.mutate({ id, revoked: false });

  const { url: plain } = await chat.brief.mutate({ conversation, requestId: "before" });
  expect(await read(plain)).toMatch(/nine years.*Oakhollow.*staff engineer role/s);
  expect(await read(plain)).not.toMatch(/Tallowmere|SECRET/);

  advance(59 * DAY_MS);
  expect((await fetch(url + path)).status).toBe(200);
  advance(DAY_MS);
  expect((await fetch(url + path)).status).toBe(404);
  await eraseConversation(app.db, conversationId);
  expect(await app.db.prisma.brief.count()).toBe(0);

  for (const token of ["x", "%00", "a".repeat(24)]) expect((await fetch(`${url}/brief/${token}`)).status).toBe(404);
  await refused(chat.brief.mutate({ conversation }), "not-found");
  for (let made = 0; made < 20; made++) await chat.brief.mutate({ conversation: await start() });
  await refused(chat.brief.mutate({ conversation: await start() }), "rate-limited");
});

test("what postings ask for is ranked, answered in place, dismissed, bounded and erased", async () => {
  const { app, admin, ask, converse } = await setUp();
  const { postings } = admin;
  const terms = async (dismissed = false) =>
    (await postings.terms.query({ dismissed })).map(({ term, postings }) => `${term} ${postings}`);
  const again = await converse();
  await again(POSTING);
  await again(POSTING);
  await ask(
    "Requirements\n- Experience running diary studies\n- Strong Kotlin skills\n- Go or Zig\n- Bazel in a large monorepo",
  );
  expect((await terms()).sort()).toEqual(["Bazel 1", "Kotlin 2", "diary studies 1"]);
  expect((await weeklyTerms.lines(app, WEEK))[0]).toEqual({ text: '"Kotlin": 2 postings so far' });

  const [{ key } = { key: "" }] = await postings.terms.query({});
  await postings.dismiss.mutate({ key, dismissed: true });
  await ask(POSTING);
  expect(await terms()).toHaveLength(2);
  expect(await terms(true)).toEqual(["Kotlin 3"]);
  await postings.dismiss.mutate({ key, dismissed: false });

  await refused(postings.answer.mutate({ key, heading: "Kotlin", text: "Call me on +44 20 7946 0958." }), "bad-input");
  await postings.answer.mutate({ key, heading: "Kotlin", text: "I wrote the drivers' app in it." });
  expect(await terms()).toHaveLength(2);
  expect((await ask(POSTING)).answer).toContain("I wrote the drivers' app in it.");

  for (const batch of ["a", "b"])
    await ask(`Requirements\n${Array.from({ length: 60 }, (_, at) => `- Experience with Zq${batch}${at}`).join("\n")}`);
  expect(await app.db.prisma.postingTerm.count()).toBeLessThanOrEqual(100);
  for (const { id } of await app.db.prisma.conversation.findMany()) await eraseConversation(app.db, id);
  expect(await terms()).toEqual([]);
});
