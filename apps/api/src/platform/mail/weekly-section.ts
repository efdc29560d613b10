import type { App } from "../app.ts";

/** Seven UTC days, as a Prisma filter on a time. */
export interface Week {
  readonly gte: Date;
  readonly lt: Date;
}

/** A part of the weekly email. To add one, write a file like the others and list it in `server/weekly-sections.ts`. */
export interface WeeklySection {
  readonly heading: string;
  /** Where in the console to see more, such as "/leads". */
  readonly path: string;
  /** None if nothing happened. Each is put on one line and cut short, so a visitor's words are safe here. */
  lines(app: App, week: Week): Promise<WeeklyLine[]>;
}

export interface WeeklyLine {
  readonly text: string;
  /** Its own page in the console, if it has one. */
  readonly path?: string;
}
