import { beforeEach, expect, test } from "vitest";
import { spentToday } from "../src/features/limits/budget.ts";
import { isBudgetSpent } from "../src/features/turn/server-panel.ts";
import { hasNothing, serverWithModels } from "./with-models.ts";

const BUDGET = 0.01;
let now = new Date("2027-03-01T09:00:00Z");
const nextDay = () => {
  now = new Date(now.getTime() + 86_400_000);
};
const pats = await serverWithModels({
  now: () => now,
  config: { dailyBudgetUsd: BUDGET, limits: { budgetShare: 1, requestsPerMinute: 1000, conversationsPerHour: 1000 } },
});
beforeEach(nextDay);

test("money is set aside before the calls and settled to their real cost", async () => {
  let reserved = 0;
  pats.anthropic.script = async () => {
    reserved = await spentToday(pats.app);
    return hasNothing();
  };
  await pats.ask("Has she flown a plane?");
  const { costUsd } = await pats.lastTurn();
  expect(costUsd).toBeGreaterThan(0);
  expect(reserved).toBeGreaterThan(costUsd);
  expect(await spentToday(pats.app)).toBeCloseTo(costUsd, 10);
});

test("a call that the vendor turns away is free, and one that is cut off is not", async () => {
  pats.anthropic.script = { status: 529 };
  pats.openai.script = "drop";
  await pats.ask("Has she flown a plane?");
  const [refused, dropped] = (await pats.lastTurn()).attempts;
  expect(refused.costUsd).toBe(0);
  expect(dropped.costUsd).toBeGreaterThan(0);
  expect(await spentToday(pats.app)).toBeCloseTo(dropped.costUsd, 10);
});

test("parallel turns cannot overspend; then the notes answer until the next day", async () => {
  pats.both("drop");
  await Promise.all(Array.from({ length: 20 }, (_, n) => pats.ask(`Has she flown plane ${n}?`)));
  // A turn gives back what it did not use, so others follow until too little is left.
  for (let n = 0; n < 200; n++) {
    await pats.ask(`Has she sailed boat ${n}?`);
    if ((await pats.lastTurn()).costUsd === 0) break;
  }
  const spent = await spentToday(pats.app);
  expect(spent).toBeLessThanOrEqual(BUDGET);
  expect(isBudgetSpent(pats.app, spent)).toBe(true);

  const calls = pats.openai.calls.length;
  expect((await pats.ask("Where is she based?")).answer).toContain("Leeds");
  expect((await pats.lastTurn()).costUsd).toBe(0);
  expect(pats.openai.calls).toHaveLength(calls);

  nextDay();
  await pats.ask("Where is she based?");
  expect(pats.openai.calls).toHaveLength(calls + 1);
});
