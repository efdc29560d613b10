import { existsSync } from "node:fs";
import { readFile, utimes } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eraseVisitor } from "../../src/features/erasure/erase-visitor.ts";
import { deleteExpired } from "../../src/features/erasure/expire.ts";
import { takeSafetyCopy } from "../../src/platform/storage/backup/safety-copies.ts";
import { addNotes, only, signInTo, startConsole } from "../owner.ts";
import { everything } from "./sites.ts";

const DAY = 86_400_000;

async function withTwoVisitors() {
  const pats = await startConsole();
  const sam = await pats.converse();
  await sam("Has she flown a zeppelin?");
  await sam("Sam@Recruiter.example, +44 20 7946 0958, https://www.linkedin.com/in/sam-fictional/");
  const kit = await pats.converse();
  await kit("Has she sailed a catamaran?");
  await kit("notsam@recruiter.example");
  await pats.admin.gaps.list.query({});
  return { ...pats, db: pats.app.db, stored: async () => JSON.stringify(await everything(pats.app.db)) };
}

test("transcripts go after 180 days; leads and open gaps stay", async () => {
  const pats = await withTwoVisitors();
  const { prisma } = pats.db;
  const gaps = (await pats.admin.gaps.list.query({})).items;
  await pats.admin.gaps.dismiss.mutate({ id: `${gaps.find(({ question }) => question.includes("catamaran"))?.id}` });
  pats.advance(180 * DAY);
  await deleteExpired(pats.app);
  expect([await prisma.turn.count(), await prisma.counter.count()]).toEqual([4, 0]);

  pats.advance(1);
  await pats.ask("Where is she based?");
  await deleteExpired(pats.app);
  expect([await prisma.conversation.count(), await prisma.turn.count()]).toEqual([1, 1]);
  expect(await pats.stored()).not.toContain("catamaran");
  const { admin } = await signInTo(pats);
  expect((await admin.gaps.list.query({})).items).toMatchObject([{ question: "Has she flown a zeppelin?" }]);
  expect((await admin.leads.list.query({})).items).toMatchObject([
    { conversationId: null, messages: ["notsam@recruiter.example"] },
    { conversationId: null, contacts: { length: 3 } },
  ]);
});

test.for([" SAM@recruiter.example ", "020 7946 0958", "linkedin.com/in/sam-fictional"])(
  "erasing %j leaves no trace of that visitor, and all of the other",
  async (contact) => {
    const pats = await withTwoVisitors();
    const { id } = await pats.db.prisma.lead.findFirstOrThrow({ orderBy: { id: "asc" } });
    const copy = await takeSafetyCopy(pats.db, "test");
    expect(await eraseVisitor(pats.db, pats.siteDir, contact)).toMatchObject({
      conversations: 1,
      safetyCopies: [copy],
    });
    expect(existsSync(copy)).toBe(false);
    const stored = await pats.stored();
    expect(stored).not.toMatch(new RegExp(`${id}|zeppelin|\\bsam@|7946 ?0958|sam-fictional`, "i"));
    expect(stored).toMatch(/catamaran/);
    expect(stored).toMatch(/notsam@/);
  },
);

test("a visitor's gap questions are erased even after their transcript has expired", async () => {
  const pats = await withTwoVisitors();
  pats.advance(181 * DAY);
  await deleteExpired(pats.app);
  expect(await pats.stored()).toContain("zeppelin");
  await eraseVisitor(pats.db, pats.siteDir, "sam@recruiter.example");
  expect(await pats.stored()).not.toContain("zeppelin");
});

test("a part of a contact detail erases nothing", async () => {
  const pats = await withTwoVisitors();
  const copy = await takeSafetyCopy(pats.db, "test");
  for (const part of ["", "sam", "%", "0958", "recruiter.example", "linkedin.com"]) {
    await expect(eraseVisitor(pats.db, pats.siteDir, part)).rejects.toThrow("Give the visitor's");
  }
  expect(await eraseVisitor(pats.db, pats.siteDir, "am@recruiter.example")).toMatchObject({
    conversations: 0,
    safetyCopies: [],
  });
  expect([await pats.db.prisma.lead.count(), existsSync(copy)]).toEqual([2, true]);
});

test("a safety copy goes even when it alone still holds the visitor", async () => {
  const { db, siteDir } = await withTwoVisitors();
  const copy = await takeSafetyCopy(db, "test");
  await db.prisma.lead.deleteMany();
  await db.prisma.gapAsk.deleteMany();
  await db.prisma.conversation.deleteMany();
  expect(await eraseVisitor(db, siteDir, "+44 20 7946 0958")).toMatchObject({ conversations: 0, safetyCopies: [copy] });
});

test("a safety copy goes after 30 days", async () => {
  const { app, advance } = await startConsole();
  const copy = await takeSafetyCopy(app.db, "test");
  await utimes(copy, app.now(), app.now());
  advance(29 * DAY);
  await deleteExpired(app);
  expect(existsSync(copy)).toBe(true);
  advance(2 * DAY);
  await deleteExpired(app);
  expect(existsSync(copy)).toBe(false);
});

test("a phone number is erased whether or not it made a lead, and only in its own country", async () => {
  const { app, siteDir, ask, admin } = await startConsole();
  const erase = async (contact: string) => (await eraseVisitor(app.db, siteDir, contact)).conversations;
  await ask("Is she free? 9123 4567");
  expect(await erase("9123 4567")).toBe(1);

  for (const number of ["+44 7912 345678", "+61 7912 345678", "+33 6 12 34 56 78", "+31 6 12345678"])
    await ask(`Call me on ${number}`);
  await expect(erase("06 12345678")).rejects.toThrow("Give its country code");
  expect([await erase("+447912345678"), await erase("0033612345678")]).toEqual([1, 1]);
  const { items } = await admin.conversations.list.query({ outcome: "details" });
  expect(items.map(({ firstQuestion }) => firstQuestion.slice(11)).sort()).toEqual([
    "+31 6 12345678",
    "+61 7912 345678",
  ]);
});

test("what the owner made of a visitor's questions is listed, with their other conversation, and goes on request", async () => {
  const { app, admin, ask, converse, siteDir } = await startConsole();
  const say = await converse();
  const questions = [
    "Has she sailed with Zed Quoggle?",
    "Has she flown with Zed Quoggle?",
    "Has she skied with Zed Quoggle?",
    "Has she dived with Zed Quoggle?",
  ];
  for (const question of [...questions, "zed@agency.example"]) await say(question);
  await ask("It is me again: Zed@Agency.example");
  const gaps = (await admin.gaps.list.query({})).items;
  const [answered, declined, withdrawn, reworded] = questions.map((heading) => ({
    id: `${gaps.find(({ question }) => question === heading)?.id}`,
    heading,
    text: "Yes, one summer.",
  }));
  for (const answer of [answered, withdrawn, reworded, { ...reworded, heading: "Diving" }])
    await admin.gaps.publish.mutate(answer);
  await admin.gaps.markBoundary.mutate({ id: declined.id });
  await admin.gaps.undo.mutate({ id: withdrawn.id });

  const { id } = only(await admin.conversations.list.query({ search: "quoggle" }));
  const { others, leftovers } = await admin.erasure.plan.query({ id });
  expect(others).toHaveLength(1);
  expect(leftovers.map(({ kind, text }) => `${kind}: ${text}`).sort()).toEqual([
    "answer: Diving",
    `answer: ${answered.heading}`,
    `boundary: ${declined.heading}`,
  ]);
  const paths = leftovers.filter(({ text }) => text !== "Diving").map(({ path }) => path);
  await admin.erasure.erase.mutate({ ids: [id, others[0].id], paths });
  const copy = await readFile(join(siteDir, ".pats/edits.json"), "utf8").catch(() => "");
  expect(JSON.stringify([await everything(app.db), app.site.current.manifest, copy])).not.toMatch(/quoggle|zed@/i);
  expect(app.site.state.additions.answers).toMatchObject([{ question: "Diving" }]);
});

test("the command names a notes file that holds the visitor's question", async () => {
  const pats = await withTwoVisitors();
  await addNotes(pats.siteDir, "## Has she flown a zeppelin?\n\nOnce.\n");
  expect((await eraseVisitor(pats.db, pats.siteDir, "sam@recruiter.example")).leftovers).toEqual([
    { kind: "file", path: "knowledge/more.md", text: "Has she flown a zeppelin?" },
  ]);
});
