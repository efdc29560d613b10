import { type ContactDetail, findContactDetails, findPay } from "../contact/index.ts";
import { findBannedPhrase, type Policy } from "../policy/index.ts";
import { memoize } from "../text/index.ts";
import fields from "./personal-details.json";
import type { Heading } from "./read-blocks.ts";
import type { Note, RawPassage } from "./read-note.ts";
import type { Lines, Withheld } from "./types.ts";

const IN_CONFIG = "Remove it here, and add it to owner.links in pats.config.json.";
const CONTACT: Record<ContactDetail["kind"], readonly [what: string, fix: string]> = {
  email: ["an email address", "Remove it: visitors are given owner.email from pats.config.json."],
  phone: ["a phone number", "Remove it."],
  address: ["a street address", "Name the town alone."],
  linkedin: ["a LinkedIn profile", IN_CONFIG],
  handle: ["a messaging handle", "Remove it."],
  scheduling: ["a scheduling link", IN_CONFIG],
};

// A field is a label and its value, as a form or a table row has them. A sentence about such data is none.
const BETWEEN = "(?: is| was|[ :;.?=–—-]{1,4}(?:[a-z]{1,12}: )?){1,2}";
const FIELDS = Object.entries(fields).map(
  ([what, { label, value }]) => [what, new RegExp(`\\b(?:${label})${BETWEEN}(?:${value})`, "i")] as const,
);
const REMINDERS = [
  /\b(?:TODO|FIXME)(?::| [-–—] |\s*$)|[([{](?:TODO|FIXME|TK)\b(?! (?:app|list))/,
  /(?:^|[.!?;] |[([{])(?:to-?do|draft)(?::| [-–—] )|(?:^|\s)#todo\b/i,
  /[([{](?:delete|remove|check|verify|rewrite|reword)(?: this| me|\?)[?!.]?[)\]}]/i,
];

const findPersonalDetail = (text: string): string | undefined => FIELDS.find(([, field]) => field.test(text))?.[0];
const payFault = (pay: string): string => `pay ("${pay}"). Remove the figure: questions about pay are declined.`;
const decode = (url: string): string =>
  url.replace(/%([2-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));

/** What keeps a text out of the manifest, to follow "It has" or "Its heading has". */
function findFault({ text, links }: Heading, policy: Policy): string | undefined {
  for (const part of [text, ...links.map(({ url }) => decode(url))]) {
    const [detail] = findContactDetails(part);
    if (detail) return `${CONTACT[detail.kind][0]} ("${detail.text}"). ${CONTACT[detail.kind][1]}`;
    const pay = findPay(part);
    if (pay) return payFault(pay);
    const phrase = findBannedPhrase(part, policy);
    if (phrase) return `a banned phrase ("${phrase}"). Reword it.`;
  }
  const personal = findPersonalDetail(text);
  if (personal) return `${personal}. Remove it.`;
  const hasReminder = REMINDERS.some((reminder) => reminder.test(text));
  return hasReminder ? "a reminder to yourself. Settle it, or put it in a <!-- comment -->." : undefined;
}

/** Some things are said only with a label: "£450" under "Day rate", after it on the line above, or in the next cell. */
function findLabelledFault({ path, text, kind, cells }: RawPassage): string | undefined {
  const labelled = `${path.at(-1)?.text.replace(/[?:]$/, "")}: ${text}`;
  const readings = [...new Set([labelled, kind === "row" ? (cells ?? "") : labelled.replaceAll("; ", ": ")])];
  const pay = readings.map((each) => findPay(each)).find(Boolean);
  const personal = readings.map(findPersonalDetail).find(Boolean);
  return pay ? payFault(pay) : personal && `${personal}. Remove it.`;
}

/** Parts a file's passages into the public ones and those that a screen withholds. */
export function screenNote(note: Note, policy: Policy): { passages: RawPassage[]; withheld: (Withheld & Lines)[] } {
  const headingFault = memoize((heading: Heading) => findFault(heading, policy));
  const withheld = [...note.leftOut];
  const passages = note.passages.filter((passage) => {
    const { file, line, endLine, heading, text, path } = passage;
    const say = (opening: string, fault: string | undefined): string | undefined => fault && `${opening} ${fault}`;
    const reason =
      say("It has", findFault(passage, policy)) ??
      say("Its heading has", path.map(headingFault).find(Boolean)) ??
      say("With its heading, it states", findLabelledFault(passage));
    if (reason) withheld.push({ file, line, endLine, heading, text, reason });
    return !reason;
  });
  return { passages, withheld: withheld.sort((a, b) => a.line - b.line) };
}
