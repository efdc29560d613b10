import type { App } from "../../platform/app.ts";
import { bodyOf, consoleUrl, oneLine } from "../../platform/mail/text.ts";
import type { Email } from "../../platform/mail/transport.ts";
import type { Week, WeeklySection } from "../../platform/mail/weekly-section.ts";

const DAYS = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

/** Undefined if nothing happened. */
export async function composeWeekly(
  app: App,
  sections: readonly WeeklySection[],
  week: Week,
): Promise<Email | undefined> {
  const admin = consoleUrl(app.site.current.config, app.env);
  const parts: string[] = [];
  for (const section of sections) {
    const lines = (await section.lines(app, week)).map(
      ({ text, path }) => `- ${oneLine(text, 240)}${path ? `\n  ${admin}${path}` : ""}`,
    );
    if (lines.length > 0)
      parts.push([section.heading.toUpperCase(), ...lines, `Open: ${admin}${section.path}`].join("\n"));
  }
  if (parts.length === 0) return undefined;
  return {
    subject: `Your week on PATS, ${DAYS.format(week.gte)} to ${DAYS.format(week.lt.getTime() - 1)}`,
    text: bodyOf([
      ...parts,
      `To stop these emails, turn off the weekly email in Settings:\n${admin}/settings?view=server`,
    ]),
  };
}
