import { budgetDay } from "../../features/limits/budget.ts";

export const DAY_MS: number = 86_400_000;

/** The last `count` UTC days, oldest first, as YYYY-MM-DD. */
export function lastDays(now: Date, count: number): string[] {
  return Array.from({ length: count }, (_, index) => budgetDay(new Date(now.getTime() - (count - 1 - index) * DAY_MS)));
}
