import type { App } from "../../platform/app.ts";
import { mailServiceOf } from "../../platform/mail/transports.ts";
import type { WeeklySection } from "../../platform/mail/weekly-section.ts";
import { DAY_MS, utcDay } from "../../platform/storage/period.ts";
import { type Repeating, repeat } from "../../platform/storage/repeat.ts";
import { composeWeekly } from "./compose-weekly.ts";

const HOUR_MS = 3_600_000;
const WEEK_MS = 7 * DAY_MS;
/** A week ends as Monday starts, and its email is due at eight, UTC. */
const A_MONDAY = Date.UTC(2024, 0, 1);
const DELAY_MS = 8 * HOUR_MS;

/** The setting that holds the end of the last week that has been dealt with. */
const key = "weekly-email";

/** Sends the latest week's email, unless some process has. Returns the milliseconds until it is next needed. */
export async function sendWeekly(app: App, sections: readonly WeeklySection[]): Promise<number> {
  const { setting } = app.db.prisma;
  const now = app.now().getTime();
  const end = A_MONDAY + Math.floor((now - DELAY_MS - A_MONDAY) / WEEK_MS) * WEEK_MS;
  const value = utcDay(new Date(end));
  // A timer does not count the time that a machine is asleep, so it is never set for a whole week.
  const untilNext = Math.min(DAY_MS, end + WEEK_MS + DELAY_MS - now);

  // A new site starts with the week that it is in.
  await setting.createMany({ data: { key, value }, skipDuplicates: true });
  const last = await setting.findUniqueOrThrow({ where: { key } });
  if (last.value >= value) return untilNext;

  const { weeklyEmail, owner } = app.site.current.config;
  const service = weeklyEmail ? mailServiceOf(app.env) : undefined;
  const email = service && (await composeWeekly(app, sections, { gte: new Date(end - WEEK_MS), lt: new Date(end) }));
  // Marked first: unlike a lead, a summary is better missed in a crash than sent twice.
  const { count } = await setting.updateMany({ where: last, data: { value } });
  if (count === 0 || !email) return untilNext;

  const fault = await service.send(owner.email, email);
  app.log[fault ? "warn" : "info"]({ fault }, fault ? "weekly email not sent" : "weekly email sent");
  if (!fault || fault === "unconfirmed") return untilNext;
  await setting.updateMany({ where: { key, value }, data: { value: last.value } });
  return HOUR_MS;
}

export function startWeeklyEmail(app: App, sections: readonly WeeklySection[]): Repeating {
  const weekly = repeat(
    () => sendWeekly(app, sections),
    HOUR_MS,
    (err) => app.log.warn({ err }, "could not make the weekly email"),
  );
  void weekly.run();
  return weekly;
}
