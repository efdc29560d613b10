import type { Site } from "@pats/core/site";
import { starterFile, starterQuestions, unansweredStarters } from "@pats/core/starters";
import type { Outcome } from "@pats/core/turn";
import { counted } from "../../platform/counted.ts";
import { rehearse } from "../turn/rehearse.ts";
import type { Check } from "./check.ts";

export const SHORTFALLS: Partial<Record<Outcome, string>> = {
  partial: "partly answered",
  none: "not in the notes",
  declined: "declined as a boundary",
  smalltalk: "taken for small talk",
  blocked: "blocked by the gates",
};

/** Asks each suggested prompt without the models, so it costs nothing. */
export async function checkPrompts(site: Site, deadlineMs: number): Promise<Check> {
  const name = "Prompts";
  const prompts = site.config.prompts.flatMap(({ questions }) => questions);
  if (prompts.length === 0) {
    return {
      name,
      status: "warn",
      summary: 'None suggested. Add "prompts" to pats.config.json, to give visitors a start.',
    };
  }
  const details: string[] = [];
  for (const prompt of prompts) {
    const shortfall = SHORTFALLS[(await rehearse({ site, providers: [], deadlineMs }, prompt)).outcome];
    if (shortfall) details.push(`${prompt} (${shortfall})`);
  }
  const summary = `${prompts.length - details.length} of ${counted(prompts.length, "suggested question")} answered in full with no model.`;
  if (details.length === 0) return { name, status: "ok", summary };
  return { name, status: "warn", summary: `${summary} The rest:`, details };
}

/** `closed` are the questions that the owner has dealt with in the console. */
export function checkStarters(site: Site, closed: readonly string[]): Check {
  const name = "Questions";
  const { owner } = site.config;
  const total = starterQuestions(owner).length;
  const open = unansweredStarters(site).filter((question) => !closed.includes(question));
  if (open.length === 0)
    return { name, status: "ok", summary: `None of the ${total} that recruiters usually ask is left open.` };
  const files = open.map((question) => starterFile(question, owner) ?? "");
  const width = Math.max(...files.map((file) => file.length));
  return {
    name,
    status: "warn",
    summary: `Of ${total} that recruiters usually ask, the notes leave ${open.length} open:`,
    details: open.map((question, index) => `${files[index]?.padEnd(width)}  ${question}`),
  };
}
