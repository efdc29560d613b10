import { weeklyBriefs } from "../features/briefs/weekly-briefs.ts";
import { weeklyChecks } from "../features/checks/weekly-checks.ts";
import { weeklyGaps } from "../features/gaps/weekly-gaps.ts";
import { weeklyLeads } from "../features/leads/weekly-leads.ts";
import { weeklySpend } from "../features/limits/weekly-spend.ts";
import { weeklyFaults } from "../features/overview/weekly-faults.ts";
import { weeklyTerms } from "../features/postings/weekly-terms.ts";
import type { WeeklySection } from "../platform/mail/weekly-section.ts";

/** The weekly email, from top to bottom. */
export const WEEKLY_SECTIONS: readonly WeeklySection[] = [
  weeklyFaults,
  weeklyChecks,
  weeklyLeads,
  weeklyBriefs,
  weeklyGaps,
  weeklyTerms,
  weeklySpend,
];
