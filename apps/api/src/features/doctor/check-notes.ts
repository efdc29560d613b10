import { REASONS } from "@pats/core/notes";
import type { Site } from "@pats/core/site";
import { counted } from "../../platform/counted.ts";
import type { Check } from "./check.ts";

export function checkNotes({ manifest, withheld }: Site): Check {
  const size = `${counted(manifest.passages.length, "passage")}, ${counted(manifest.words, "word")}.`;
  // What the owner marked as private is listed, but is nothing to warn of.
  const meant: readonly string[] = [REASONS.private, REASONS.privateFile, REASONS.introduced];
  const isMeant = withheld.every(({ reason }) => meant.includes(reason));
  return {
    name: "Notes",
    status: isMeant ? "ok" : "warn",
    summary: withheld.length === 0 ? size : `${size} Withheld from visitors:`,
    details: withheld.map(({ file, line, reason }) => `knowledge/${file}:${line}: ${reason}`),
  };
}
