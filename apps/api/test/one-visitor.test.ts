import { beforeEach, expect, test } from "vitest";
import { allowed, mayKeepRefused, visitorPurse } from "../src/features/limits/allowance.ts";
import { spentToday } from "../src/features/limits/budget.ts";
import { post } from "./http.ts";
import { serverWithModels } from "./with-models.ts";

const [FLOODER, OTHER] = ["192.0.2.1", "192.0.2.2"];
let time = Date.parse("2030-03-10T09:00:00Z");
const pats = await serverWithModels({
  now: () => new Date(time),
  config: { dailyBudgetUsd: 1, limits: { turnsPerConversation: 200 } },
});
const { app } = pats;
beforeEach(() => {
  time += 2 * 86_400_000;
});

/** A conversation through a proxy that nobody configured. */
async function converseFrom(address: string) {
  const headers = { "x-forwarded-for": address };
  const { conversation } = (await post(pats, "chat.start", {}, headers)).body.result.data;
  return async (question: string) => (await post(pats, "chat.ask", { conversation, question }, headers)).body;
}

test("an address that has had its share of the budget is answered from the notes, and others by the models", async () => {
  const purse = visitorPurse(app, FLOODER);
  const granted = await Promise.all(Array.from({ length: 9 }, () => purse.reserve(0.1)));
  expect(granted.filter(Boolean)).toHaveLength(3);
  await purse.settle(0.1, 0.01);
  expect(await purse.reserve(0.1)).toBe(true);
  expect(await spentToday(app)).toBeCloseTo(0.31);

  const flooder = await converseFrom(FLOODER);
  expect((await flooder("Where is she based?")).result.data.answer).toContain("Leeds");
  expect((await pats.lastTurn()).costUsd).toBe(0);
  await (await converseFrom(OTHER))("Where is she based?");
  expect((await pats.lastTurn()).costUsd).toBeGreaterThan(0);

  time += 86_400_000;
  expect(await visitorPurse(app, FLOODER).reserve(0.1)).toBe(true);
});

test("an address adds a hundred gap questions in a day", async () => {
  await visitorPurse(app, FLOODER).reserve(1);
  expect(await allowed(app, FLOODER, "gaps", Array(99).fill("Why?"))).toHaveLength(99);
  await app.db.prisma.gapAsk.deleteMany();
  const flooder = await converseFrom(FLOODER);
  for (const question of ["Has she flown a helicopter?", "Has she sailed a yacht?"]) await flooder(question);
  await (await converseFrom(OTHER))("Has she driven a tram?");
  const asks = await app.db.prisma.gapAsk.findMany({ orderBy: { id: "asc" } });
  expect(asks.map(({ question }) => question)).toEqual(["Has she flown a helicopter?", "Has she driven a tram?"]);
});

test("full-size messages use up an address's day, which refills steadily, and its leads are kept within a bound", async () => {
  await visitorPurse(app, FLOODER).reserve(1);
  const long = "Hello".padEnd(9999, "!");
  const flooder = await converseFrom(FLOODER);
  expect((await flooder(long)).error).toBeUndefined();
  // As 118 more would leave it.
  const key = { startsWith: "day:" };
  await app.db.prisma.counter.updateMany({
    where: { key, expiresAt: new Date(time + 720_000) },
    data: { expiresAt: new Date(time + 119 * 720_000) },
  });
  expect((await flooder(long)).error).toBeUndefined();
  expect((await flooder(long)).error.data).toMatchObject({ reason: "rate-limited", retryAfterSeconds: 720 });
  expect((await flooder("I'm at kept@agency.example")).error.data.retryAfterSeconds).toBe(72);
  await mayKeepRefused(app, FLOODER, "x".repeat(1_200_000));
  await flooder("I'm at dropped@agency.example");
  expect(await app.db.prisma.lead.findMany()).toMatchObject([{ contacts: ["kept@agency.example"] }]);

  expect((await (await converseFrom(OTHER))("Hello")).error).toBeUndefined();
  time += 72_000;
  expect((await flooder("Hello")).error).toBeUndefined();
});
