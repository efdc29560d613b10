import { parseConfig } from "@pats/core/site";
import { afterAll, expect, onTestFinished } from "vitest";
import { readDelivery, stuckLeads } from "../src/features/leads/delivery.ts";
import { startMailer } from "../src/features/leads/mailer.ts";
import { MAIL_VARIABLES } from "../src/platform/mail/transports.ts";
import { openTestServer, type TestServerOptions } from "./fixture.ts";
import { post } from "./http.ts";
import { OWNER } from "./test-site.ts";

export const HOUR = 3_600_000;
export const SAM = "Write to me at sam@recruiter.example";
export const HIRING = "I'm hiring a staff engineer.";

/** One server for a file. The function that it gives empties it, and starts a mailer of the running test's own. */
export async function shareMailServer() {
  let time = 0;
  const server = await openTestServer({ now: () => new Date(time) });
  const { app } = server;
  const { prisma } = app.db;
  const site = app.site.current;
  afterAll(server.dispose);

  return async ({ config, env }: TestServerOptions = {}) => {
    time = Date.parse("2030-03-10T09:00:00Z");
    await app.mailer.stop();
    for (const table of [prisma.lead, prisma.counter, prisma.mailing]) await table.deleteMany();
    app.site.current = { ...site, config: parseConfig(JSON.stringify({ owner: OWNER, ...config })) };
    for (const name of Object.keys(MAIL_VARIABLES)) Object.assign(app.env, { [name]: env?.[name] });
    Object.assign(app, { mailer: startMailer(app) });
    onTestFinished(app.mailer.stop);
    const lead = () => prisma.lead.findFirstOrThrow({ orderBy: { id: "desc" } });
    return {
      ...server,
      lead,
      pass: (ms: number) => (time += ms),
      /** Moves the clock, then waits until everything that is due has been tried. */
      async after(ms: number) {
        time += ms;
        await app.mailer.wake();
      },
      /** One message in a new conversation, through a proxy. */
      async askFrom(address: string, question: string) {
        const headers = { "x-forwarded-for": address };
        const { conversation } = (await post(server, "chat.start", {}, headers)).body.result.data;
        await post(server, "chat.ask", { conversation, question }, headers);
        await app.mailer.wake();
      },
      async delivery() {
        const delivery = (await readDelivery(app))(await lead());
        expect(await prisma.lead.count({ where: stuckLeads(app) })).toBe(delivery.state === "stuck" ? 1 : 0);
        return delivery;
      },
    };
  };
}
