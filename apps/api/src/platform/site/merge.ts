import { isDeepStrictEqual } from "node:util";
import { readConfigJson, SiteError } from "@pats/core/site";
import { diff3Merge } from "node-diff3";

/** A document's text, or null when there is none. */
export type Text = string | null;

/** Two sets of changes to one document, together. The two results differ only where the changes clash. */
export interface Merged {
  readonly favouringOurs: Text;
  readonly favouringTheirs: Text;
  /** Both sides of each clash, where they can stand together. */
  readonly both?: string;
}

type Merge = (base: Text, ours: Text, theirs: Text) => Merged;

export const mergeLines: Merge = (base, ours, theirs) => {
  if (theirs === base || theirs === ours) return { favouringOurs: ours, favouringTheirs: ours };
  if (ours === base) return { favouringOurs: theirs, favouringTheirs: theirs };
  if (ours === null || theirs === null) return { favouringOurs: ours, favouringTheirs: theirs };
  const regions = diff3Merge(ours.split("\n"), base?.split("\n") ?? [], theirs.split("\n"));
  const favouring = (side: "a" | "b"): string =>
    regions.flatMap(({ ok, conflict }) => ok ?? conflict?.[side] ?? []).join("\n");
  const both = regions.flatMap(({ ok, conflict }) => ok ?? [...conflict.b, "", ...conflict.a]).join("\n");
  return { favouringOurs: favouring("a"), favouringTheirs: favouring("b"), both };
};

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function mergeValues(base: unknown, winner: unknown, loser: unknown): unknown {
  if (isDeepStrictEqual(winner, base)) return loser;
  if (!isRecord(winner) || !isRecord(loser)) return winner;
  const before = isRecord(base) ? base : {};
  const keys = Object.keys({ ...before, ...winner, ...loser });
  return Object.fromEntries(keys.map((key) => [key, mergeValues(before[key], winner[key], loser[key])]));
}

/** Setting by setting, so that the layout of the file does not matter. Text that is not JSON stays as it is. */
export const mergeJson: Merge = (base, ours, theirs) => {
  if (theirs === base || ours === base || ours === null || theirs === null) return mergeLines(base, ours, theirs);
  try {
    const [before, mine, other] = [base, ours, theirs].map((text) => text && readConfigJson(text));
    const favouringOurs = mergeValues(before, mine, other);
    const favouringTheirs = mergeValues(before, other, mine);
    const text = jsonText(favouringTheirs);
    const agree = isDeepStrictEqual(favouringOurs, favouringTheirs);
    return { favouringOurs: agree ? text : jsonText(favouringOurs), favouringTheirs: text };
  } catch (error) {
    if (!(error instanceof SiteError)) throw error;
    return { favouringOurs: theirs, favouringTheirs: theirs };
  }
};

export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
