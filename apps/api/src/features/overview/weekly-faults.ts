import { counted } from "../../platform/counted.ts";
import type { WeeklyLine, WeeklySection } from "../../platform/mail/weekly-section.ts";
import { readAttention } from "./read-attention.ts";

/** What is wrong as the email goes, whenever it began. */
export const weeklyFaults: WeeklySection = {
  heading: "Needs your attention",
  path: "/",
  async lines(app): Promise<WeeklyLine[]> {
    const { notesProblem, failingProviders, stuckLeads } = await readAttention(app);
    const { problem } = app.environment;
    return [
      // The fault's own words can quote private notes, which stay off the mail service.
      ...(notesProblem ? [{ text: "Your latest edit is not live, because it has a fault.", path: "/notes" }] : []),
      ...(problem ? [{ text: "Your latest edit to .env has not taken effect.", path: "/settings?view=keys" }] : []),
      ...failingProviders.map(({ model, detail }) => ({ text: `The model ${model} is failing: ${detail}` })),
      ...(stuckLeads
        ? [{ text: `${counted(stuckLeads, "lead")} could not be emailed.`, path: "/leads?view=unsent" }]
        : []),
    ];
  },
};
