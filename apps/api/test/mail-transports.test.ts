import { once } from "node:events";
import { createServer } from "node:net";
import { domainToASCII } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkMail } from "../src/features/doctor/check-mail.ts";
import { startMailer } from "../src/features/leads/mailer.ts";
import { readEnvironment } from "../src/platform/environment.ts";
import { MAIL_FAULTS } from "../src/platform/mail/faults.ts";
import { MAIL_TRANSPORTS, mailServiceOf } from "../src/platform/mail/transports.ts";
import { startFakePostmark } from "./fake-postmark.ts";
import { HOUR, SAM, shareMailServer } from "./mail-fixture.ts";
import { SMTP_USER, startSmtpServer } from "./smtp-server.ts";
import { OWNER } from "./test-site.ts";

const reset = await shareMailServer();
const EMAIL = { subject: "Hello", text: "Hello" };

/** Each transport's far end, behind one shape. `failures` pairs a fault with a way in which that service gives it. */
const SERVICES = {
  Postmark: {
    failures: [
      ["outage", { status: 500, body: { ErrorCode: 101 } }],
      ["outage", { status: 429, body: {} }],
      ["outage", { status: 502, body: "<h1>Bad gateway</h1>" }],
      ["sender", { status: 422, body: { ErrorCode: 400 } }],
      ["recipient", { status: 422, body: { ErrorCode: 406 } }],
      ["account", { status: 422, body: { ErrorCode: 412 } }],
      ["rejected", { status: 422, body: { ErrorCode: 300 } }],
      ["recipient", { status: 200, body: { ErrorCode: 406, MessageID: "x" } }],
      ["unconfirmed", { status: 200, body: "<h1>Welcome to the hotel's network</h1>" }],
      ["unconfirmed", { status: 200, body: "" }],
    ],
    hang: "hang",
    refusal: { status: 422, body: { ErrorCode: 300 } },
    wrongSecret: { PATS_POSTMARK_TOKEN: "wrong" },
    atPort: (port) => ({ PATS_POSTMARK_BASE_URL: `http://127.0.0.1:${port}` }),
    async start() {
      const fake = await startFakePostmark();
      return {
        env: fake.env,
        emails: () =>
          fake.emails.map((email) => ({
            from: email.From,
            to: [email.To],
            replyTo: email.ReplyTo,
            subject: email.Subject,
            text: email.TextBody,
          })),
        fail(failure, onlyWithReplyTo = false) {
          fake.fail = ({ ReplyTo }) => (onlyWithReplyTo && !ReplyTo ? undefined : failure);
        },
      };
    },
  },
  SMTP: {
    failures: [
      ["outage", { connect: 421 }],
      ["outage", { to: 450 }],
      ["outage", { data: 451 }],
      ["token", { from: 530 }],
      ["sender", { from: 553 }],
      ["recipient", { to: 550 }],
      ["rejected", { data: 554 }],
    ],
    hang: { data: "hang" },
    refusal: { data: 550 },
    wrongSecret: { PATS_SMTP_PASSWORD: "wrong" },
    atPort: (port) => ({ PATS_SMTP_PORT: `${port}` }),
    async start() {
      const smtp = await startSmtpServer();
      // The parser shows a domain in its own alphabet, so the header is read as it was sent.
      const replyTo = ({ headerLines }) => headerLines.find(({ key }) => key === "reply-to")?.line.split(" ")[1];
      return {
        env: smtp.env,
        emails: () =>
          smtp.emails.map((email) => ({
            from: email.sender,
            to: email.recipients,
            replyTo: replyTo(email),
            subject: email.subject,
            text: email.text,
          })),
        fail(failure, onlyWithReplyTo = false) {
          smtp.fail = (step, email) => (onlyWithReplyTo && !email?.replyTo ? undefined : failure?.[step]);
        },
      };
    },
  },
};

describe.for(MAIL_TRANSPORTS.map(({ name }) => name))("%s", (name) => {
  const { start, failures, hang, refusal, wrongSecret, atPort } = SERVICES[name];

  async function setUp(env = {}) {
    const service = await start();
    return { ...(await reset({ env: { ...service.env, ...env } })), service };
  }

  test("mails a lead once, to the owner alone, with an international address as Reply-To", async () => {
    const pats = await setUp({ PATS_MAIL_FROM: "bot@ada.example" });
    await pats.ask("Grüße! Write to anke@müller-bau.example\n.\nRCPT TO:<x>");
    await pats.after(0);
    await pats.after(24 * HOUR);
    expect(pats.service.emails()).toEqual([
      {
        from: "bot@ada.example",
        to: [OWNER.email],
        replyTo: `anke@${domainToASCII("müller-bau.example")}`,
        subject: "New lead: anke@müller-bau.example",
        text: expect.stringContaining("| Grüße! Write to anke@müller-bau.example\n| .\n| RCPT"),
      },
    ]);
  });

  test.for(failures)("keeps a lead through the fault %s, given as %j", async ([fault, failure]) => {
    const pats = await setUp();
    pats.service.fail(failure);
    await pats.ask(SAM);
    await pats.after(0);
    const { held } = MAIL_FAULTS[fault];
    expect(await pats.delivery()).toMatchObject({
      state: held ? "stuck" : "waiting",
      detail: expect.stringContaining(mailServiceOf(pats.app.env).explain(fault)),
    });

    pats.service.fail(undefined);
    await pats.after(held ? HOUR - 1 : 1000);
    expect(pats.service.emails()).toHaveLength(0);
    await pats.after(HOUR);
    expect(pats.service.emails()).toHaveLength(1);
  });

  test("keeps a lead whose confirmation never comes", async () => {
    const pats = await setUp();
    await pats.app.mailer.stop();
    pats.service.fail(hang);
    await pats.ask(SAM);
    const impatient = startMailer(pats.app, 2);
    await impatient.wake();
    await impatient.stop();
    expect((await pats.delivery()).detail).toContain("may arrive twice");
    pats.service.fail(undefined);
    await pats.app.mailer.sendNow((await pats.lead()).id);
    expect((await pats.delivery()).state).toBe("sent");
  });

  test("keeps a lead when the connection drops", async () => {
    const dropping = createServer((socket) => socket.resume().end()).listen(0, "127.0.0.1");
    await once(dropping, "listening");
    onTestFinished(() => void dropping.close());
    const pats = await setUp(atPort(dropping.address().port));
    await pats.ask(SAM);
    await pats.after(0);
    expect(await pats.lead()).toMatchObject({ fault: "unreachable", sentAt: null });
  });

  test("sends without a Reply-To that is refused", async () => {
    const pats = await setUp();
    pats.service.fail(refusal, true);
    await pats.ask(SAM);
    await pats.after(0);
    expect(pats.service.emails()).toMatchObject([{ replyTo: undefined }]);
  });

  test("sends a waiting lead as soon as the settings are right, with no restart", async () => {
    const service = await start();
    const pats = await reset();
    await pats.ask(SAM);
    expect(await pats.delivery()).toMatchObject({ state: "stuck", canSend: false });
    Object.assign(pats.app.env, service.env, wrongSecret);
    await pats.after(0);
    expect(await pats.delivery()).toMatchObject({ state: "stuck", canSend: true });
    Object.assign(pats.app.env, service.env);
    await vi.waitFor(() => expect(service.emails()).toHaveLength(1), 30_000);
    expect(pats.logs.join()).not.toMatch(/recruiter\.example|test-token|abcd efgh/);
  });

  test("is checked by the doctor without sending anything", async () => {
    const { env, emails } = await start();
    expect((await checkMail(env, OWNER.email)).status).toBe("ok");
    expect(await checkMail({ ...env, ...wrongSecret }, OWNER.email)).toMatchObject({
      status: "fail",
      summary: expect.stringContaining(Object.keys(wrongSecret)[0]),
    });
    expect(emails()).toEqual([]);
  });
});

describe("SMTP alone", () => {
  test("sends from the mailbox that it signs in to, encrypted if that is offered", async () => {
    const { env, emails } = await startSmtpServer();
    expect(await mailServiceOf(env).send(OWNER.email, EMAIL)).toBeUndefined();
    expect(emails).toMatchObject([{ sender: SMTP_USER, isEncrypted: true }]);
  });

  const PLAIN = { disabledCommands: ["STARTTLS"], allowInsecureAuth: true };

  test("needs no encryption or password for a relay on this machine", async () => {
    const { env } = await startSmtpServer({ ...PLAIN, authOptional: true });
    expect(await mailServiceOf({ ...env, PATS_SMTP_USER: undefined }).send(OWNER.email, EMAIL)).toBeUndefined();
  });

  // 127.0.0.2 stands in for another machine, and only Linux answers there by default.
  test.runIf(process.platform === "linux").for([
    ["offers no encryption", PLAIN],
    ["has a certificate that nobody signed", {}],
  ])("gives no password and no email to a server elsewhere that %s", async ([, options]) => {
    const smtp = await startSmtpServer(options, "127.0.0.2");
    expect(await mailServiceOf(smtp.env).send(OWNER.email, EMAIL)).toBe("insecure");
    expect(smtp).toMatchObject({ signIns: 0, emails: [] });
  });

  test("does not warn of a duplicate when the server never greets", async () => {
    const smtp = await startSmtpServer();
    smtp.fail = () => "hang";
    expect(await mailServiceOf(smtp.env).send(OWNER.email, EMAIL, 0.2)).toBe("unreachable");
  });

  test.for([
    [{ PATS_SMTP_HOST: "smtp.mailbox.example:587" }, "with no port"],
    [{ PATS_SMTP_PORT: "tls" }, "port number"],
  ])("refuses the setting %j by name", async ([variables, words]) => {
    await expect(readEnvironment(import.meta.dirname, variables)).rejects.toThrow(words);
  });
});
