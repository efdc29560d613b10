import { counted } from "../../platform/counted.ts";
import type { WeeklyLine, WeeklySection } from "../../platform/mail/weekly-section.ts";
import { listTerms } from "./terms.ts";

const LISTED = 5;

export const weeklyTerms: WeeklySection = {
  heading: "What postings asked for",
  path: "/postings",
  async lines(app, week): Promise<WeeklyLine[]> {
    const terms = await listTerms(app, false, week);
    return terms
      .slice(0, LISTED)
      .map(({ term, postings }) => ({ text: `"${term}": ${counted(postings, "posting")} so far` }));
  },
};
