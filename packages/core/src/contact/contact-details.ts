import { findAddresses } from "./addresses.ts";
import { findEmails } from "./emails.ts";
import type { Found, Span } from "./patterns.ts";
import { findPhones } from "./phones.ts";
import { findHandles, findLinkedIn, findScheduling } from "./profiles.ts";
import { unmask } from "./unmask.ts";

export interface ContactDetail extends Span {
  readonly kind: "email" | "phone" | "address" | "linkedin" | "scheduling" | "handle";
  /** As written: `start` and `end` are its place in the text. */
  readonly text: string;
  /** As typed, unless it was spelt out and its meaning is certain: "jo@example.com" for "jo at example dot com". */
  readonly value: string;
}

const FINDERS = [
  ["email", findEmails],
  ["linkedin", findLinkedIn],
  ["scheduling", findScheduling],
  ["handle", findHandles],
  ["phone", findPhones],
  ["address", findAddresses],
] as const;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

function scan(source: string, accepts: (found: Found) => boolean): ContactDetail[] {
  const { text, original } = unmask(source);
  const typed = (span: Span): string => {
    const { start, end } = original(span);
    return source.slice(start, end).normalize("NFKC").replace(INVISIBLE, "");
  };
  return FINDERS.flatMap(([kind, find]) =>
    find(text, typed)
      .filter(accepts)
      .map((found) => {
        const { start, end } = original(found);
        const value = found.value ?? (kind === "phone" ? text.slice(found.start, found.end) : typed(found));
        return { kind, text: source.slice(start, end), value, start, end };
      }),
  ).sort((a, b) => a.start - b.start || b.end - a.end);
}

/** The contact details in a text, in order and without overlaps. */
export function findContactDetails(text: string): ContactDetail[] {
  let reached = 0;
  return scan(text, ({ isDoubtful }) => !isDoubtful).filter(({ start, end }) => {
    if (start < reached) return false;
    reached = end;
    return true;
  });
}

/** The text with "…" for each contact detail. Doubtful ones go too, since a lost order number costs nothing. */
export function removeContactDetails(text: string): string {
  let kept = "";
  let reached = 0;
  for (const { start, end } of scan(text, () => true)) {
    if (start >= reached) kept += `${text.slice(reached, start)}…`;
    reached = Math.max(reached, end);
  }
  return kept + text.slice(reached);
}
