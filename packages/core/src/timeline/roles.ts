import { hasNegation, isOrdinary, isPast, keysOf, tokensOf } from "../text/index.ts";
import { type Period, readPeriod } from "./dates.ts";

/** What one heading, line or sentence says of a job. What it does not say is "". */
export interface Role extends Period {
  readonly title: string;
  readonly employer: string;
  /** Which of the two a label has first. It is `unsure` if it could be either, as in "Corner Grocer, Buyer". */
  readonly first?: "title" | "employer" | "unsure" | undefined;
}

const SEPARATOR = /,\s|\s[-–—|·•@/]\s|:\s|\sat\s|[()]/;
const DEPARTMENT = /^(?:\w+(?:ing|tions)|sales|finance|product|people|data|design)$/i;
const INSTITUTION = /\b(?:hospitals?|trust|university|college|school|academy|council|bank|ltd|inc|llp|plc)\b/i;
const COMPANY_FORM = /^(?:inc|ltd|llc|llp|plc|gmbh|pty|co)\.?$/i;
/** Most words for a kind of worker end like these. */
const WORKER = /(?:[eo]r|ist|ant|ian|ive|ee|man|ent|ic)$/;
const NO_WORKER = /ment$|^(?:center|clinic|restaurant|plant|water|power|electric|collective|interactive|automotive)$/;
const OTHER_WORKERS =
  /^(?:lead|head|chief|chef|cook|nurse|midwife|analyst|architect|associate|intern|apprentice|graduate|coach|fellow|principal|paralegal|clerk|pilot|guard|aide|rep|freelance|employed|senior|junior|staff|vp|c[a-z]o)$/;
const LONGEST_TITLE = 7;

export function isTitle(text: string): boolean {
  const words = keysOf(tokensOf(text).filter(({ kind }) => kind === "word"));
  const beforeOf = words.findIndex((word) => /^(?:of|for|in|to)$/.test(word));
  const head = words.at(beforeOf > 0 ? beforeOf - 1 : -1) ?? "";
  if (words.length > LONGEST_TITLE || (isPast(words[0] ?? "") && !/^\S+ \p{Lu}/u.test(text))) return false;
  return (
    words.some((word) => OTHER_WORKERS.test(word)) || (WORKER.test(head) && !NO_WORKER.test(head) && isOrdinary(head))
  );
}

/** A heading or a line of a CV: "Title, Employer (dates)" in any order, with any separators. */
export function readLabel(text: string): Role {
  const { rest, start, end } = readPeriod(text);
  // A bracket before the employer qualifies the title: "Nurse (Band 5), Acme".
  const parts = rest
    .replace(/ \([^()]*\)(?=,| at | [-–—|] )/, "")
    .split(SEPARATOR)
    .map((part) => part.replace(/^[\s,:|·–—-]+|[\s,.:|·–—-]+$/g, "").replace(/^(?:trading as|t\/a) /, ""))
    .filter((part) => /\p{L}/u.test(part) && !COMPANY_FORM.test(part));
  const [first = "", second = ""] = parts;
  // A department may stand between the title and the employer, as a town may after them.
  const names = parts.slice(1).filter((part) => /\p{Lu}|\d/u.test(part));
  const employer =
    names.find((part) => INSTITUTION.test(part)) ?? names.find((part) => !DEPARTMENT.test(part)) ?? names[0];
  const dates = { start, end: end ?? start };
  const asTitle = { title: first, employer: employer ?? second, ...dates };
  if (second !== "" && / (?:at|@) /.test(rest)) return { ...asTitle, first: "title" };
  if (isTitle(first)) return { ...asTitle, first: isTitle(asTitle.employer) ? "unsure" : "title" };
  // Plain or lower-case words before a longer name may be a title of an unusual kind: "Second in Department, Elm Park School".
  const isLowerCase = !/\p{Lu}/u.test(first) && /^\p{Lu}/u.test(second);
  if ((isLowerCase || first.toLowerCase().split(" ").every(isOrdinary)) && second.includes(" ") && !isTitle(second))
    return { ...asTitle, first: isLowerCase || INSTITUTION.test(asTitle.employer) ? "title" : "unsure" };
  // "Barista, Costa" cannot be told from "Costa, Leeds", so it stays whole.
  return isTitle(second)
    ? { title: second, employer: first, first: "employer", ...dates }
    : { title: "", employer: parts.slice(0, 2).join(", "), ...dates };
}

const COLUMNS = {
  title: /\b(?:role|title|position|post|job)$/i,
  employer: /\b(?:employer|company|organi[sz]ation|firm|where|place|workplace|school|client)$/i,
  dates: /\b(?:dates?|years?|when|period|from|to|until|start|end)$/i,
};

/** A table's row, which reads "Column: value; Column: value". */
export function readRow(text: string): Role {
  const cells = text.split("; ").map((cell) => cell.split(/: (.*)/));
  const under = (column: RegExp): string[] =>
    cells.flatMap(([name = "", value = ""]) => (column.test(name) ? value : []));
  const { start, end = start } = readPeriod(under(COLUMNS.dates).join(" to "));
  return { title: under(COLUMNS.title)[0] ?? "", employer: under(COLUMNS.employer)[0] ?? "", start, end };
}

const CAPITALISED = String.raw`(?!I\b)\p{Lu}[\p{L}\p{N}'’&-]*`;
const NAME = `${CAPITALISED}(?: (?:(?:&|and|of|for|the|de) ){0,2}${CAPITALISED}){0,5}`;
const TITLE = String.raw`(?:an? |the )?([\p{L}\p{N}&/' -]{3,50}?)`;
const OWNER = String.raw`(?:\bI|\b[Ss]?[Hh]e|\b[Tt]hey|(?:^|\d,? )\p{Lu}\p{Ll}+)`;
const WAS = `${OWNER}(?:['’](?:ve|s) been|['’]m| (?:have|has) been| am| is| was| were| became)(?: now| currently| then)?`;
const WORKED = String.raw`\b(?:work(?:s|ed|ing)?|job (?:was|is)|spent [\w -]{1,20}? (?:years?|months)|career|(?:started|began)(?: out| off)?)`;
const AS_THEN_AT = new RegExp(String.raw`(?:${WAS}|\bas) ${TITLE} (?:at|with|for) (?:the )?(${NAME})`, "u");
const AT_THEN_AS = new RegExp(
  String.raw`(?:\b(?:joined|moved to)|(?:${WORKED}|${WAS})(?: in the [\w -]{1,40}?)? (?:at|for)) (?:the )?(${NAME})(?:(?:,| in [\w ]{4,16},?)? as ${TITLE}(?=[,.;]| (?:in|from|since|until|and|for|where)\b))?`,
  "u",
);
const NO_JOB = /\b(?:would|hope|volunteer\w*)\b/;
const SOMEONE_ELSE =
  /\b(?:my|our|his|her|their) (?!first|last|current|previous|next|career|job)\w+(?:, [^,]+,)? (?:is|was|has|work|joined)/i;

/** "I was a buyer at Acme from 2015 to 2019", "In 2015 she joined Acme as a buyer". */
export function readSentence(sentence: string): Role | undefined {
  if (SOMEONE_ELSE.test(sentence) || NO_JOB.test(sentence) || hasNegation(tokensOf(sentence))) return undefined;
  const { start, end } = readPeriod(sentence);
  const ongoing = !end && /\b(?:I am|I['’]m|works?|currently|[Ss]?[Hh]e is)\b/.test(sentence);
  const dates = { start, end: ongoing ? ("present" as const) : end };
  const [, title = "", at] = AS_THEN_AT.exec(sentence) ?? [];
  if (at && (isTitle(title) || /^\p{Lu}{2,4}$/u.test(title))) return { title, employer: at, ...dates };
  const [, employer, as = ""] = AT_THEN_AS.exec(sentence) ?? [];
  return employer ? { title: isTitle(as) ? as : "", employer, ...dates } : undefined;
}
