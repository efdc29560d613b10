import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readDelivery } from "../src/features/leads/delivery.ts";
import { startMailer } from "../src/features/leads/mailer.ts";
import { CLAIM_MS, claimNext, LEAD_QUIET_MS, nextDueTime } from "../src/features/leads/outbox.ts";
import { recordLead, releaseLead } from "../src/features/leads/record-lead.ts";
import { startServer } from "../src/server/start-server.ts";
import { startFakePostmark } from "./fake-postmark.ts";
import { startTestServer, type TestServerOptions } from "./fixture.ts";
import { HIRING, HOUR, SAM, shareMailServer } from "./mail-fixture.ts";
import { OWNER } from "./test-site.ts";

const reset = await shareMailServer();

async function setUp({ config, env }: TestServerOptions = {}) {
  const postmark = await startFakePostmark();
  const pats = await reset({ config, env: { ...postmark.env, ...env } });
  return { ...pats, postmark, subjects: () => postmark.emails.map(({ Subject }) => Subject) };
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
    await ask("That was Sam@Recruiter.example again");
    await pats.after(24 * HOUR);

    const lead = await pats.lead();
    expect(lead).toMatchObject({
      reasons: ["email"],
      contacts: ["sam@recruiter.example"],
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
    await pats.after(LEAD_QUIET_MS - 1);
    await ask("Where is she based?");
    await pats.after(LEAD_QUIET_MS - 1);
    expect(pats.postmark.requests).toEqual([]);
    expect(await pats.delivery()).toMatchObject({
      state: "waiting",
      detail: expect.stringContaining("goes quiet"),
    });
    expect(await nextDueTime(pats.app, pats.app.now())).toBe(Number(pats.app.now()) + 1);
    await pats.after(1);
    expect(await nextDueTime(pats.app, pats.app.now())).toBe(Infinity);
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
    expect(await pats.delivery()).toMatchObject({ state: "waiting", detail: "It is being sent." });
    confirm();
    await pats.after(0);
    expect((await pats.delivery()).state).toBe("sent");
    expect(pats.postmark.requests).toHaveLength(1);
  });
});

describe("a later contact detail", () => {
  test("earns a short second email, with the new Reply-To", async () => {
    const pats = await setUp();
    const ask = await pats.converse();
    for (const message of [
      "I'm at sam@recruter.example",
      "Sorry, typo! It is sam@recruiter.example",
      "Or call +44 20 7946 0958",
      "That is 020 7946 0958",
    ]) {
      await ask(message);
      await pats.after(0);
    }
    expect(pats.postmark.emails).toMatchObject([
      { Subject: "New lead: sam@recruter.example", ReplyTo: "sam@recruter.example" },
      { Subject: "New contact details: sam@recruiter.example", ReplyTo: "sam@recruiter.example" },
      { Subject: "New contact details: +44 20 7946 0958", ReplyTo: "sam@recruiter.example" },
    ]);
    expect(pats.postmark.emails[1].TextBody).toMatch(/New:\n- sam@recruiter.*earlier:\n- sam@recruter.*Sorry, typo/s);
    expect(pats.postmark.emails[1].TextBody).not.toContain("The conversation so far");
  });

  test.for([
    [["sam@a.example, sorry, I mean sam@b.example"], "b"],
    [["sam@a.example or sam@b.example. No, use sam@a.example"], "a"],
    [["It is sam@b.example, not sam@a.example"], "b"],
    [["sam@a.example", "Use sam@b.example", "Sorry, Sam@a.example after all", "Yes, sam@a.example"], "aba"],
  ] as const)("Reply-To is the address that the visitor settles on: %j", async ([messages, domains]) => {
    const pats = await setUp();
    const ask = await pats.converse();
    for (const message of messages) {
      await ask(message);
      await pats.after(0);
    }
    expect(pats.postmark.emails.map(({ ReplyTo }) => ReplyTo)).toEqual([...domains].map((at) => `sam@${at}.example`));
  });

  test("earns one for a lead that an earlier release mailed", async () => {
    const pats = await setUp();
    const ask = await pats.converse();
    await ask(SAM);
    await pats.after(0);
    await pats.app.db.prisma.lead.updateMany({ data: { firstSentAt: null, replyTo: null } });
    await ask("Or call +44 20 7946 0958");
    await pats.after(0);
    expect(pats.postmark.emails.slice(1)).toMatchObject([
      { Subject: "New contact details: +44 20 7946 0958", ReplyTo: "sam@recruiter.example" },
    ]);
  });

  test("is mailed even if it was left while the first email was on its way", async () => {
    const pats = await setUp();
    const ask = await pats.converse();
    pats.postmark.fail = async () => {
      pats.postmark.fail = () => undefined;
      await ask("Sorry, it is kit@agency.example");
    };
    await ask(SAM);
    await pats.after(0);
    expect(pats.postmark.emails.map(({ ReplyTo }) => ReplyTo)).toEqual(["sam@recruiter.example", "kit@agency.example"]);
  });

  test.for([0, HOUR])("reopens a lead that was closed after %i ms, and mails it", async (wait) => {
    const pats = await setUp();
    const ask = await pats.converse();
    await ask(HIRING);
    await pats.after(wait);
    await pats.app.db.prisma.lead.updateMany({ data: { status: "closed" } });
    await ask(SAM);
    await pats.after(0);
    expect((await pats.lead()).status).toBe("new");
    expect(pats.postmark.emails.at(-1)?.ReplyTo).toBe("sam@recruiter.example");

    await pats.app.db.prisma.lead.updateMany({ data: { status: "closed" } });
    await ask(SAM);
    expect((await pats.lead()).status).toBe("new");
  });
});

describe("the day's cap", () => {
  test("leaves room for others when one address floods, and the flood shares an email", async () => {
    const pats = await setUp();
    for (let n = 0; n < 20; n++) await pats.askFrom("192.0.2.1", `I'm at flood${n}@spam.example`);
    await pats.askFrom("192.0.2.2", SAM);
    expect(pats.subjects().slice(11)).toEqual(["New lead: sam@recruiter.example"]);
    await pats.after(15_000);
    expect(pats.subjects().slice(12)).toEqual(["9 new leads"]);
    expect(pats.postmark.emails[12].TextBody).toMatch(/flood11@.*\/admin\/leads\/.*flood19@/s);
    expect(await pats.app.db.prisma.lead.count({ where: { sentAt: null } })).toBe(0);
  });

  test("once reached, makes leads share emails that grow further apart, until the next day", async () => {
    const pats = await setUp({ config: { limits: { emailsPerDay: 1 } } });
    const leave = (n: number) => pats.askFrom(`192.0.2.${n}`, `I'm at sam${n}@recruiter.example`);
    for (const n of [1, 2, 3, 4]) await leave(n);
    expect(await pats.delivery()).toMatchObject({ state: "waiting", detail: expect.stringContaining("limit of 1") });
    await pats.after(15_000);
    await leave(5);
    expect(await nextDueTime(pats.app, pats.app.now())).toBe(Number(pats.app.now()) + 30_000);
    expect(pats.subjects()).toEqual([
      "New lead: sam1@recruiter.example",
      "New lead: sam2@recruiter.example",
      "2 new leads",
    ]);
    await pats.after(24 * HOUR);
    expect(await pats.app.db.prisma.mailing.findMany()).toMatchObject([{ lane: "own" }]);
  });
});

test("a lead is held until its turn is over, and then carries its posting's role and summary", async () => {
  const { app, postmark, after, client } = await setUp();
  await client.chat.start.mutate({});
  const { id } = await app.db.prisma.conversation.findFirstOrThrow({ orderBy: { id: "desc" } });
  const signal = { reasons: ["email", "posting"], contacts: ["sam@recruiter.example"] };
  await recordLead(app, { conversationId: id, signal, message: SAM, ip: "192.0.2.1", hold: true });
  await after(0);
  expect(postmark.requests).toEqual([]);
  await releaseLead(app, id, { role: "Staff Engineer", summary: "5 of 7 requirements have evidence." });
  await after(0);
  expect(postmark.emails).toMatchObject([
    { Subject: "New lead: sam@recruiter.example (Staff Engineer)", TextBody: expect.stringContaining("| 5 of 7") },
  ]);
});

test("the mailer wakes by itself when a lead falls due", async () => {
  const pats = await setUp();
  await pats.ask(HIRING);
  await pats.after(LEAD_QUIET_MS - 50);
  pats.pass(50);
  await vi.waitFor(() => expect(pats.postmark.emails).toHaveLength(1), 30_000);
});

describe("no lead is lost", () => {
  test("to a wrong token: it goes after a restart with the right one", async () => {
    const postmark = await startFakePostmark();
    const pats = await startTestServer({ env: { ...postmark.env, PATS_POSTMARK_TOKEN: "wrong" } });
    await pats.ask(SAM);
    await pats.app.mailer.wake();
    const delivery = (await readDelivery(pats.app))(await pats.app.db.prisma.lead.findFirstOrThrow());
    expect(delivery).toMatchObject({ state: "stuck", detail: expect.stringContaining("refused the token") });
    await pats.close();

    const variables = { ...pats.variables, ...postmark.env, PATS_LOG_LEVEL: "silent" };
    onTestFinished((await startServer({ siteDir: pats.siteDir, variables })).close);
    await vi.waitFor(() => expect(postmark.emails).toHaveLength(1), 30_000);
  });

  test("to a long outage, which backs off to an hour and is shown as stuck", async () => {
    const pats = await setUp();
    pats.postmark.fail = () => ({ status: 503, body: { ErrorCode: 100 } });
    await pats.ask(SAM);
    await pats.after(0);
    for (const seconds of [15, 30, 60, 120, 240, 480, 960, 1920, 3600, 3600]) {
      const wait = Number((await pats.lead()).retryAt) - Number(pats.app.now());
      expect(wait).toBe(seconds * 1000);
      expect(await nextDueTime(pats.app, pats.app.now())).toBe(Number(pats.app.now()) + wait);
      await pats.after(wait);
    }
    expect((await pats.delivery()).state).toBe("stuck");
  });

  test("to a process that died holding its claim", async () => {
    const pats = await setUp();
    pats.postmark.fail = () => ({ status: 500, body: {} });
    await pats.ask(SAM);
    await pats.after(0);
    pats.postmark.fail = () => undefined;
    const later = new Date(Number(pats.app.now()) + HOUR);
    await claimNext(pats.app, later);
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
  for (let n = 0; n < 12; n++) await pats.askFrom(`192.0.2.${n}`, `I'm at sam${n}@recruiter.example`);
  const mailers = Array.from({ length: 6 }, () => startMailer(pats.app));
  await Promise.all(mailers.map((mailer) => mailer.wake().then(mailer.stop)));
  expect(pats.postmark.requests).toHaveLength(8);
  expect(pats.subjects()).toContain("5 new leads");
  expect(new Set(pats.subjects()).size).toBe(8);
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
  await pats.app.db.prisma.lead.updateMany({ data: { status: "closed" } });
  await pats.after(HOUR);
  expect(pats.postmark.requests).toEqual([]);
  expect((await pats.delivery()).state).toBe("skipped");
  await pats.app.db.prisma.lead.updateMany({ data: { status: "new" } });
  await pats.after(0);
  expect(pats.postmark.emails).toHaveLength(1);
});

test("a test email says what is wrong, and once it works held leads follow", async () => {
  const pats = await setUp();
  pats.postmark.fail = () => ({ status: 422, body: { ErrorCode: 401 } });
  await pats.ask(SAM);
  await pats.after(0);
  expect(await pats.app.mailer.sendTest()).toEqual({ ok: false, detail: expect.stringContaining("know the sender") });
  pats.postmark.fail = () => undefined;
  expect((await pats.app.mailer.sendTest()).ok).toBe(true);
  expect(pats.postmark.emails.map(({ Subject }) => Subject)).toEqual([
    "PATS test email",
    expect.stringContaining("sam@"),
  ]);
});
