import { Refusal } from "../../platform/http/refusal.ts";

/** Rounded up, so that someone who waits that long is let in. */
function inWords(seconds: number): string {
  const [unit, size] = seconds > 5400 ? ["hour", 3600] : seconds > 90 ? ["minute", 60] : ["second", 1];
  return Math.ceil(seconds / size).toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}

/** A rate-limited refusal that gives the true wait. `what` is a sentence that names the limit. */
export function tooMany(what: string, waitMs: number): Refusal {
  const seconds = Math.max(1, Math.ceil(waitMs / 1000));
  return new Refusal("rate-limited", `${what} Please try again in ${inWords(seconds)}.`, seconds);
}
