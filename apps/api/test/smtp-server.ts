import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";
import { onTestFinished } from "vitest";

export const SMTP_USER = "ada@mailbox.example";
const PASSWORD = "abcd efgh ijkl mnop";

type Step = "connect" | "from" | "to" | "data";

/** A real SMTP server on loopback, with a certificate that nobody signed. It closes when the running test ends. */
export async function startSmtpServer(options: SMTPServerOptions = {}, host = "127.0.0.1") {
  const smtp = {
    env: {} as Record<string, string>,
    emails: [] as (ParsedMail & { recipients: string[]; sender: string; isEncrypted: boolean })[],
    signIns: 0,
    /** Asked at each step. Replace it to give a failure's reply code, or to say nothing more. */
    fail: (_step: Step, _email?: ParsedMail): number | "hang" | undefined => undefined,
  };
  const reply = (done: (error?: Error) => void, step: Step, email?: ParsedMail) => {
    const failure = smtp.fail(step, email);
    if (failure !== "hang") done(failure && Object.assign(new Error("No"), { responseCode: failure }));
    return !failure;
  };
  const server = new SMTPServer({
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    ...options,
    onAuth({ username, password }, _session, done) {
      smtp.signIns++;
      done(username === SMTP_USER && password === PASSWORD ? null : new Error("Wrong password"), { user: username });
    },
    onConnect: (_session, done) => reply(done, "connect"),
    onMailFrom: (_address, _session, done) => reply(done, "from"),
    onRcptTo: (_address, _session, done) => reply(done, "to"),
    async onData(stream, { envelope, secure }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      const sent = { recipients, sender: envelope.mailFrom.address, isEncrypted: secure };
      const email = await simpleParser(stream);
      if (reply(done, "data", email)) smtp.emails.push({ ...email, ...sent });
    },
  });
  // A client that refuses the certificate drops its connection.
  server.on("error", () => {});
  await once(server.listen(0, host), "listening");
  onTestFinished(() => server.close());

  const port = String((server.server.address() as AddressInfo).port);
  smtp.env = { PATS_SMTP_HOST: host, PATS_SMTP_PORT: port, PATS_SMTP_USER: SMTP_USER, PATS_SMTP_PASSWORD: PASSWORD };
  return smtp;
}
