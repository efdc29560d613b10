import { existsSync } from "node:fs";
import { utimes } from "node:fs/promises";
import { expect, test } from "vitest";
import { eraseVisitor } from "../../src/features/erasure/erase-visitor.ts";
import type { App } from "../../src/platform/app.ts";
import { takeSafetyCopy } from "../../src/platform/storage/backup/safety-copies.ts";
import { startUpkeep } from "../../src/server/upkeep.ts";
import { signInTo, startConsole } from "../owner.ts";
import { everything } from "./sites.ts";

const DAY = 86_400_000;

async function runUpkeep(app: App) {
  const upkeep = startUpkeep(app);
  await upkeep.run();
  await upkeep.stop();
}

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
  await runUpkeep(pats.app);
  expect([await prisma.turn.count(), await prisma.counter.count()]).toEqual([4, 0]);

  pats.advance(1);
  await pats.ask("Where is she based?");
  await runUpkeep(pats.app);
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
    expect(await eraseVisitor(pats.db, contact)).toEqual({ conversations: 1, safetyCopies: [copy] });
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
  await runUpkeep(pats.app);
  expect(await pats.stored()).toContain("zeppelin");
  await eraseVisitor(pats.db, "sam@recruiter.example");
  expect(await pats.stored()).not.toContain("zeppelin");
});

test("a part of a contact detail erases nothing", async () => {
  const pats = await withTwoVisitors();
  const copy = await takeSafetyCopy(pats.db, "test");
  for (const part of ["", "sam", "%", "0958", "recruiter.example", "linkedin.com"]) {
    await expect(eraseVisitor(pats.db, part)).rejects.toThrow("Give the visitor's");
  }
  expect(await eraseVisitor(pats.db, "am@recruiter.example")).toEqual({ conversations: 0, safetyCopies: [] });
  expect([await pats.db.prisma.lead.count(), existsSync(copy)]).toEqual([2, true]);
});

test("a safety copy goes even when it alone still holds the visitor", async () => {
  const { db } = await withTwoVisitors();
  const copy = await takeSafetyCopy(db, "test");
  await db.prisma.lead.deleteMany();
  expect(await eraseVisitor(db, "+44 20 7946 0958")).toEqual({ conversations: 0, safetyCopies: [copy] });
});

test("a safety copy goes after 30 days", async () => {
  const { app, advance } = await startConsole();
  const copy = await takeSafetyCopy(app.db, "test");
  await utimes(copy, app.now(), app.now());
  advance(29 * DAY);
  await runUpkeep(app);
  expect(existsSync(copy)).toBe(true);
  advance(2 * DAY);
  await runUpkeep(app);
  expect(existsSync(copy)).toBe(false);
});
