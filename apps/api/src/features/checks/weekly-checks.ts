import type { WeeklyLine, WeeklySection } from "../../platform/mail/weekly-section.ts";
import { readChecks } from "./read-checks.ts";

const LISTED = 10;

export const weeklyChecks: WeeklySection = {
  heading: "No longer answered",
  path: "/gaps?view=checks",
  async lines(app): Promise<WeeklyLine[]> {
    const stopped = (await readChecks(app)).filter(({ state }) => state === "stopped");
    return stopped.slice(0, LISTED).map(({ question }) => ({ text: `"${question}"` }));
  },
};
