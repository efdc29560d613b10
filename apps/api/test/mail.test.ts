import { parseConfig } from "@pats/core/site";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { readDelivery, stuckLeads } from "../src/features/leads/delivery.ts";
import { MAIL_FAULTS } from "../src/features/leads/mail-faults.ts";
import { startMailer } from "../src/features/leads/mailer.ts";
import { CLAIM_MS, claimNext } from "../src/features/leads/outbox.ts";
import { checkToken } from "../src/features/leads/postmark.ts";
import { startServer } from "../src/server/start-server.ts";
import { startFakePostmark } from "./fake-postmark.ts";
import { openTestServer, startTestServer, type TestServerOptions } from "./fixture.ts";
import { OWNER } from "./test-site.ts";

const CONVERSATION_QUIET_MS = 30 * 60_000;
const HOUR = 3_600_000;
const SAM = "Write to me at sam@recruiter.example";
const HIRING = "I'm hiring a staff engineer.";

let time = 0;
const now = () => new Date(time);
const server = await openTestServer({ now });
const { app } = server;
const defaults = { env: { ...app.env }, site: app.site.current };
afterAll(server.dispose);

/** Empties the one server that this file shares, and gives it a Postmark and a mailer of the test's own. */
async function setUp({ config, env }: TestServerOptions = {}) {
  time = Date.parse("2030-03-10T09:00:00Z");
  const postmark = await startFakePostmark();
  for (const table of ["Lead", "Counter"]) await app.db.query(`DELETE FROM pats."${table}"`);
  app.site.current = { ...defaults.site, config: parseConfig(JSON.stringify({ owner: OWNER, ...config })) };
  Object.assign(app.env, defaults.env, postmark.env, { PATS_MAIL_FROM: undefined }, env);
  Object.assign(app, { mailer: startMailer(app) });
  onTestFinished(app.mailer.stop);
  return {
    ...server,
    postmark,
    /** Moves the clock, then waits until everything that is due has been tried. */
    async after(ms: number) {
      time += ms;
      await app.mailer.wake();
    },
    lead: () => app.db.prisma.lead.findFirstOrThrow({ orderBy: { id: "desc" } }),
    async delivery() {
      const delivery = (await readDelivery(app))(await this.lead());
      expect(await app.db.prisma.lead.count({ where: stuckLeads(app) })).toBe(delivery.state === "stuck" ? 1 : 0);
      return delivery;
    },
  };
}

describe("the email", () => {
  test("goes to the owner alone, once, with the details, the reason, the conversation and a link", async () => {
    const pats = await setUp({
      config: { publicUrl: "https://ada.example" },
      env: { PATS_MAIL_FROM: "bot@ada.example" },
    });
    const ask = await pats.converse();
    await ask("Where is she based?");
    await ask(SAM);
    await pats.after(0);
    await ask("Or call +44 20 7946 0958, or sam@recruiter.example again");
    await pats.after(24 * HOUR);

    const lead = await pats.lead();
    expect(lead).toMatchObject({
      reasons: ["email", "phone"],
      contacts: ["sam@recruiter.example", expect.any(String)],
    });
    expect(pats.postmark.requests).toEqual([
      {
        From: "bot@ada.example",
        To: OWNER.email,
        ReplyTo: "sam@recruiter.example",
        Subject: "New lead: sam@recruiter.example",
        TextBody: expect.stringMatching(/Left an email address.*Where is she based\?.*Leeds.*Write to me/s),
        TrackLinks: "None",
        Metadata: { lead: lead.id },
      },
    ]);
    expect(pats.postmark.emails[0].TextBody).toContain(`https://ada.example/admin/leads/${lead.id}`);
    expect(await pats.delivery()).toMatchObject({ state: "sent", sentAt: "2030-03-10T09:00:00.000Z" });
    expect(pats.logs.join()).not.toMatch(/recruiter\.example|test-token/);
  });

  test("holds a message that was rate-limited", async () => {
    const pats = await setUp({ config: { limits: { requestsPerMinute: 1 } } });
    const ask = await pats.converse();
    await ask("Hello");
    await expect(ask(SAM)).rejects.toMatchObject({ data: { reason: "rate-limited" } });
    await pats.after(0);
    expect(pats.postmark.emails[0].TextBody).toContain(`Visitor (no reply on record):\n| ${SAM}`);
  });

  test("waits for a conversation with no contact detail to close", async () => {
    const pats = await setUp();
    const ask = await pats.converse();
    await ask(HIRING);
    await pats.after(CONVERSATION_QUIET_MS - 1);
    await ask("Where is she based?");
    await pats.after(CONVERSATION_QUIET_MS - 1);
    expect(pats.postmark.requests).toEqual([]);
    expect(await pats.delivery()).toMatchObject({
      state: "waiting",
      detail: expect.stringContaining("conversation ends"),
    });
    await pats.after(1);
    expect(pats.postmark.emails).toMatchObject([{ Subject: "New lead: said they are hiring" }]);
  });

  test("goes as soon as a contact detail follows", async () => {
    const pats = await setUp();
    const ask = await pats.converse();
    await ask(HIRING);
    await ask(SAM);
    await vi.waitFor(() => expect(pats.postmark.emails).toHaveLength(1), 30_000);
    expect(pats.postmark.emails[0].TextBody).toContain("- Said they are hiring\n- Left an email address");
  });

  test("never delays a reply, and is not marked sent before Postmark confirms", async () => {
    const pats = await setUp();
    let confirm = () => {};
    pats.postmark.fail = () => new Promise((resolve) => (confirm = () => resolve(undefined)));
    await pats.ask(SAM);
    await vi.waitFor(() => expect(pats.postmark.requests).toHaveLength(1), 30_000);
    expect((await pats.ask("Where is she based?")).coverage).toBe("full");
    await pats.app.mailer.sendNow((await pats.lead()).id);
    expect(await pats.delivery()).toEqual({ state: "waiting", detail: "It is being sent.", sentAt: null });
    confirm();
    await pats.after(0);
    expect((await pats.delivery()).state).toBe("sent");
    expect(pats.postmark.requests).toHaveLength(1);
  });
});

describe("no lead is lost", () => {
  test.for([
    ["no token", undefined, "PATS_POSTMARK_TOKEN and restart"],
    ["a wrong token", "wrong", "refused the token"],
  ])("to %s: it goes after a restart with the right one", async ([, token, words]) => {
    const postmark = await startFakePostmark();
    const pats = await startTestServer({ env: { ...postmark.env, PATS_POSTMARK_TOKEN: token } });
    await pats.ask(SAM);
    await pats.app.mailer.wake();
    const delivery = (await readDelivery(pats.app))(await pats.app.db.prisma.lead.findFirstOrThrow());
    expect(delivery).toMatchObject({ state: "stuck", detail: expect.stringContaining(`${words}`) });
    await pats.close();

    const variables = { ...pats.variables, ...postmark.env, PATS_LOG_LEVEL: "silent" };
    onTestFinished((await startServer({ siteDir: pats.siteDir, variables })).close);
    await vi.waitFor(() => expect(postmark.emails).toHaveLength(1), 30_000);
  });

  test("to the daily cap: those with contact details go first the next day", async () => {
    const pats = await setUp({ config: { limits: { emailsPerDay: 1 } } });
    const subjects = () => pats.postmark.emails.map(({ Subject }) => Subject);
    for (const message of [SAM, HIRING, "I'm at kit@agency.example"]) await pats.ask(message);
    await pats.after(14 * HOUR);
    expect(subjects()).toEqual(["New lead: sam@recruiter.example"]);
    expect(await pats.delivery()).toMatchObject({ state: "waiting", detail: expect.stringContaining("limit of 1") });
    await pats.after(HOUR);
    expect(subjects().slice(1)).toEqual(["New lead: kit@agency.example"]);
    await pats.after(24 * HOUR);
    expect(subjects().slice(2)).toEqual(["New lead: said they are hiring"]);
  });

  test.for([
    [500, { ErrorCode: 101 }, "outage"],
    [429, {}, "outage"],
    [502, "<h1>Bad gateway</h1>", "outage"],
    [422, { ErrorCode: 400 }, "sender"],
    [422, { ErrorCode: 406 }, "recipient"],
    [422, { ErrorCode: 412 }, "account"],
    [422, { ErrorCode: 300 }, "rejected"],
    [200, { ErrorCode: 406, MessageID: "x" }, "recipient"],
    [200, "<h1>Welcome to the hotel's network</h1>", "unconfirmed"],
    [200, "", "unconfirmed"],
  ] as const)("to status %i with %j", async ([status, body, fault]) => {
    const pats = await setUp();
    pats.postmark.fail = () => ({ status, body });
    await pats.ask(SAM);
    await pats.after(0);
    const { held, words } = MAIL_FAULTS[fault];
    expect(await pats.delivery()).toEqual({
      state: held ? "stuck" : "waiting",
      detail: expect.stringContaining(words),
      sentAt: null,
    });

    pats.postmark.fail = () => undefined;
    await pats.after(held ? HOUR - 1 : 1000);
    expect(pats.postmark.emails).toHaveLength(0);
    await pats.after(HOUR);
    expect(pats.postmark.emails).toHaveLength(1);
  });

  test("to a timeout", async () => {
    const pats = await setUp();
    await pats.app.mailer.stop();
    pats.postmark.fail = () => "hang";
    await pats.ask(SAM);
    const impatient = startMailer(pats.app, 1);
    await impatient.wake();
    await impatient.stop();
    expect((await pats.delivery()).detail).toContain("may arrive twice");
    pats.postmark.fail = () => undefined;
    await pats.app.mailer.sendNow((await pats.lead()).id);
    expect((await pats.delivery()).state).toBe("sent");
  });

  test("to a long outage, which backs off to an hour and is shown as stuck", async () => {
    const pats = await setUp();
    pats.postmark.fail = () => ({ status: 503, body: { ErrorCode: 100 } });
    await pats.ask(SAM);
    await pats.after(0);
    for (const seconds of [15, 30, 60, 120, 240, 480, 960, 1920, 3600, 3600]) {
      const wait = Number((await pats.lead()).retryAt) - Number(now());
      expect(wait).toBe(seconds * 1000);
      await pats.after(wait);
    }
    expect((await pats.delivery()).state).toBe("stuck");
  });

  test("to a visitor's address that Postmark refuses as Reply-To", async () => {
    const pats = await setUp();
    pats.postmark.fail = ({ ReplyTo }) => (ReplyTo ? { status: 422, body: { ErrorCode: 300 } } : undefined);
    await pats.ask(SAM);
    await pats.after(0);
    expect(pats.postmark.emails).toHaveLength(1);
  });

  test("to a process that died holding its claim", async () => {
    const pats = await setUp();
    pats.postmark.fail = () => ({ status: 500, body: {} });
    await pats.ask(SAM);
    await pats.after(0);
    pats.postmark.fail = () => undefined;
    const later = new Date(Number(now()) + HOUR);
    await claimNext({ ...pats.app, now: () => later });
    await pats.after(HOUR + CLAIM_MS - 1);
    expect(pats.postmark.emails).toHaveLength(0);
    await pats.after(1);
    expect(pats.postmark.emails).toHaveLength(1);
  });
});

test("a confirmation that the database could not take is not followed by a second email", async () => {
  const pats = await setUp();
  const { query } = pats.app.db;
  await query(`ALTER TABLE pats."Lead" ADD CONSTRAINT outage CHECK ("sentAt" IS NULL)`);
  await pats.ask(SAM);
  await pats.after(0);
  await pats.after(HOUR);
  await query(`ALTER TABLE pats."Lead" DROP CONSTRAINT outage`);
  await pats.after(HOUR);
  expect(pats.postmark.requests).toHaveLength(1);
  expect((await pats.delivery()).state).toBe("sent");
});

test("racing mailers send each lead once, and keep to the cap between them", async () => {
  const pats = await setUp({ config: { limits: { emailsPerDay: 7 } } });
  await pats.app.mailer.stop();
  for (let n = 0; n < 12; n++) await pats.ask(`I'm at sam${n}@recruiter.example`);
  const mailers = Array.from({ length: 6 }, () => startMailer(pats.app));
  await Promise.all(mailers.map((mailer) => mailer.wake().then(mailer.stop)));
  expect(pats.postmark.requests).toHaveLength(7);
  expect(new Set(pats.postmark.requests.map(({ ReplyTo }) => ReplyTo)).size).toBe(7);
});

test("send now passes the cap and the wait, but never sends twice", async () => {
  const pats = await setUp({ config: { limits: { emailsPerDay: 1 } } });
  await pats.ask(SAM);
  await pats.after(0);
  await pats.ask(HIRING);
  const { id } = await pats.lead();
  await Promise.all([pats.app.mailer.sendNow(id), pats.app.mailer.sendNow(id)]);
  await pats.app.mailer.sendNow(id);
  expect(pats.postmark.requests).toHaveLength(2);
});

test("a lead that the owner has closed leaves the queue until it is reopened", async () => {
  const pats = await setUp();
  await pats.ask(HIRING);
  await app.db.prisma.lead.updateMany({ data: { status: "closed" } });
  await pats.after(HOUR);
  expect(pats.postmark.requests).toEqual([]);
  expect((await pats.delivery()).detail).toContain("You closed this lead");
  await app.db.prisma.lead.updateMany({ data: { status: "new" } });
  await pats.after(0);
  expect(pats.postmark.emails).toHaveLength(1);
});

test("a test email says what is wrong, and once it works held leads follow", async () => {
  const pats = await setUp();
  pats.postmark.fail = () => ({ status: 422, body: { ErrorCode: 401 } });
  await pats.ask(SAM);
  await pats.after(0);
  expect(await pats.app.mailer.sendTest()).toEqual({ ok: false, detail: MAIL_FAULTS.sender.words });
  pats.postmark.fail = () => undefined;
  expect((await pats.app.mailer.sendTest()).ok).toBe(true);
  await pats.after(0);
  expect(pats.postmark.emails.map(({ Subject }) => Subject)).toEqual([
    "PATS test email",
    expect.stringContaining("sam@"),
  ]);
});

test("a token is checked without sending anything", async () => {
  const { app, postmark } = await setUp();
  expect(await checkToken(app.env)).toBeUndefined();
  expect(await checkToken({ ...app.env, PATS_POSTMARK_TOKEN: "wrong" })).toBe("token");
  postmark.deliveryType = "Sandbox";
  expect(await checkToken(app.env)).toBe("sandbox");
  expect(postmark.requests).toEqual([]);
});
