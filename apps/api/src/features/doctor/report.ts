import { counted } from "../../platform/counted.ts";
import type { Check } from "./check.ts";

const LABELS = { ok: "ok", warn: "warn", fail: "FAIL" } as const;
const STATUS_WIDTH = 6;
const NAME_WIDTH = 12;

/** A check in three columns, with its details below its summary. */
export function formatCheck({ name, status, summary, details = [] }: Check): string {
  const lines = [...summary.split("\n"), ...details.map((detail) => `  ${detail}`)];
  const indent = " ".repeat(STATUS_WIDTH + NAME_WIDTH);
  return LABELS[status].padEnd(STATUS_WIDTH) + name.padEnd(NAME_WIDTH) + lines.join(`\n${indent}`);
}

export function formatTotals(checks: readonly Check[]): string {
  const count = (wanted: Check["status"]): number => checks.filter(({ status }) => status === wanted).length;
  const faults = count("fail") === 0 ? "No faults" : counted(count("fail"), "fault");
  return count("warn") === 0 ? `${faults}.` : `${faults}, ${counted(count("warn"), "warning")}.`;
}
