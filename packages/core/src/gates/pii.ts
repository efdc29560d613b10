import { type ContactDetail, findContactDetails, findPay } from "../contact/index.ts";
import type { Evidence } from "../notes/index.ts";
import { memoize } from "../text/index.ts";
import type { Gate } from "./gate.ts";

/** A link to a profile or a calendar is no secret. The evidence gate checks that the notes have it. */
const PRIVATE: Partial<Record<ContactDetail["kind"], string>> = {
  email: "an email address",
  phone: "a phone number",
  address: "a street address",
};

// The detail itself stays out of the reason, which is stored and shown.
function findPrivate(text: string): string[] {
  const kinds = findContactDetails(text).flatMap(({ kind }) => PRIVATE[kind] ?? []);
  return [...new Set(findPay(text) ? [...kinds, "a rate of pay"] : kinds)];
}

const privateInPassage = memoize(({ text }: Evidence) => findPrivate(text));

export const piiGate: Gate = {
  name: "pii",
  checksAside: true,
  checkClaim: ({ text, cited }) => [
    ...findPrivate(text ?? "").map((kind) => `gives ${kind}`),
    // A manifest has no such passage, but other evidence may, and any cited passage can end up quoted.
    ...cited.flatMap(privateInPassage).map((kind) => `cites a passage that gives ${kind}`),
  ],
};
