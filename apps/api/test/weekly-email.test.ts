import { expect, test } from "vitest";
import { sendWeekly } from "../src/features/weekly/send-weekly.ts";
import { WEEKLY_SECTIONS } from "../src/server/weekly-sections.ts";
import { startFakePostmark } from "./fake-postmark.ts";
import { HOUR, SAM, shareMailServer } from "./mail-fixture.ts";

const reset = await shareMailServer();

/** It is nine on a Sunday morning, 23 hours before the email is due. */
async function setUp(config = {}) {
  const postmark = await startFakePostmark();
  const pats = await reset({ env: postmark.env, config: { publicUrl: "https://ada.example", ...config } });
  const { prisma } = pats.app.db;
  for (const table of [prisma.gapAsk, prisma.gap, prisma.spend]) await table.deleteMany();
  await prisma.setting.deleteMany({ where: { key: "weekly-email" } });
  const run = () => sendWeekly(pats.app, WEEKLY_SECTIONS);
  expect(await run()).toBe(23 * HOUR);
  const weekly = () => postmark.requests.filter(({ Subject }) => Subject.startsWith("Your week"));
  return { ...pats, postmark, prisma, run, weekly };
}

test("it goes once, however many processes try, with leads, gaps, spend and faults linked to the console", async () => {
  const pats = await setUp();
  pats.postmark.fail = ({ Metadata }) => (Metadata ? { status: 422, body: { ErrorCode: 400 } } : undefined);
  for (const question of [SAM, "Has she flown a helicopter?", "Can she juggle?", "Can she juggle?"])
    await pats.ask(question);
  await pats.prisma.spend.create({ data: { day: new Date("2030-03-04"), usd: 0.4 } });
  await pats.prisma.spend.create({ data: { day: new Date("2030-03-11"), usd: 0.9 } });
  await pats.after(23 * HOUR - 1);
  expect(await pats.run()).toBe(1);
  expect(pats.weekly()).toEqual([]);

  pats.pass(1);
  await Promise.all([pats.run(), pats.run(), pats.run()]);
  pats.pass(6 * 24 * HOUR);
  await pats.run();
  expect(pats.weekly()).toMatchObject([{ Subject: "Your week on PATS, 4 March to 10 March" }]);
  expect(
    pats
      .weekly()[0]
      .TextBody.replaceAll("https://ada.example/admin", "@")
      .replace(/(s\/)[\da-f-]{8,}/g, "$1ID"),
  ).toBe(
    `NEEDS YOUR ATTENTION
- 1 lead could not be emailed.
  @/leads?view=unsent
Open: @/

LEADS
- 1 lead this week, 1 still marked New.
- sam@recruiter.example
  @/leads/ID
Open: @/leads

MOST ASKED, NOT ANSWERED
- 2 conversations: "Can she juggle?"
  @/gaps/ID
- 1 conversation: "Has she flown a helicopter?"
  @/gaps/ID
Open: @/gaps

SPEND
- Models cost $0.40. Your limit is $1.00 a day.
Open: @/

To stop these emails, turn off the weekly email in Settings:
@/settings?view=server
`,
  );
});

test.for([
  ["nothing happened", {}, "Where is she based?"],
  ["it is turned off", { weeklyEmail: false }, SAM],
])("none goes when %s", async ([, config, question]) => {
  const pats = await setUp(config);
  await pats.ask(question);
  await pats.after(23 * HOUR);
  await pats.run();
  expect(pats.weekly()).toEqual([]);
});

test.for([
  ["is tried again after an outage", { status: 503, body: {} }, 2],
  ["is not repeated when it may have arrived", { status: 200, body: "" }, 1],
])("it %s", async ([, failure, tries]) => {
  const pats = await setUp();
  await pats.ask(SAM);
  await pats.after(23 * HOUR);
  pats.postmark.fail = () => failure;
  const wait = await pats.run();
  pats.postmark.fail = () => undefined;
  pats.pass(wait);
  await pats.run();
  await pats.run();
  expect(pats.weekly()).toHaveLength(tries);
});
