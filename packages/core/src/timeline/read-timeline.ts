import { HEADING_SEPARATOR, type Manifest, type Passage } from "../notes/index.ts";
import { memoize, splitSentences } from "../text/index.ts";
import { monthNumber, readPeriod } from "./dates.ts";
import { isTitle, type Role, readLabel, readRow, readSentence } from "./roles.ts";

/** A job, or a course of study with its qualification as `title` and its school as `employer`. */
export interface Entry extends Role {
  /** The ids of the passages that give its names and dates. */
  readonly evidence: readonly string[];
  /** The ids of all the passages under its heading. */
  readonly passages: readonly string[];
}

export interface Timeline {
  /** The latest first, and those with no dates last. */
  readonly jobs: readonly Entry[];
  readonly education: readonly Entry[];
  /** Whether every job has a place in time, and no dated line among them was left unread. */
  readonly clear: boolean;
}

const CAREER =
  /^(?:\S+ ){0,2}(?:experience|employment|career|history|jobs|roles|positions|posts|background)\b(?! (?:with|in|of|goals?|break))|\bwhere .{0,16}(?:worked|been)\b|^\W*work$/i;
const SCHOOLING = /\b(?:education|qualifications?|degrees?|stud(?:y|ies|ied)|training|academic)\b/i;
const OTHER_LISTS = /\b(?:volunt|projects|certif|licen[cs]|awards|interests|talks|publications|skills|clients|courses)/i;
const DEGREE =
  /(?<![\w.])(?:(?:B|M)\.?(?:Sc?|A|Eng|Ed|FA|BA|Com|Phil|SN|SW|PH)\.?(?!\w)|Ph\.?D|LL[BM]|JD|PGCE|HN[CD]|(?:[Bb]achelor|[Mm]aster|[Dd]octor|(?:Associate |Foundation )?[Dd]egree|[Dd]iploma))(?:(?! from | at )[^,;.])*/;
const SCHOOL =
  /(?:\p{Lu}[\p{L}'’-]+ ){0,4}(?:University|College|Institute|School|Academy|Polytechnic)(?: (?:of |and )?\p{Lu}[\p{L}'’-]+){0,4}/u;
const LONGEST_LABEL = 14;

const isShort = (text: string): boolean => text.split(" ").length <= LONGEST_LABEL;
const isSentence = (text: string): boolean => /\b(?:I|[Ww]e|[Ss]?[Hh]e|[Tt]hey|[Mm]y|was|is|has)\b/.test(text);
const isDated = ({ start, end }: Role): boolean => start !== undefined || end !== undefined;
const opening = ({ text }: Passage): string => splitSentences(text)[0] ?? "";
const isCareer = (heading: string): boolean => CAREER.test(heading) && !OTHER_LISTS.test(heading);

function entryOf(role: Role, evidence: Passage, passages: readonly Passage[] = [evidence]): Entry {
  return { ...role, evidence: [evidence.id], passages: passages.map(({ id }) => id) };
}

/** A heading that names a job, with what it leaves out taken from the heading above or the lines below. */
function readHeading(label: Role, above: string, section: readonly Passage[]): Entry {
  const [first] = section as [Passage];
  const lines = section.slice(0, 2).map((passage) => {
    const text = opening(passage);
    if (isShort(text) && !isSentence(text)) return { passage, ...readLabel(text) };
    const role = readSentence(text);
    const isOwn = passage === first && (!role || label.employer.startsWith(role.employer.split(" ")[0] ?? ""));
    const { start, end } = readPeriod(isOwn ? passage.text : "");
    return { passage, title: (isOwn && role?.title) || "", employer: role?.employer ?? "", start, end };
  });
  // A lone year in a later line dates some deed, and not the job.
  const dated = isDated(label) ? undefined : lines.find((line) => isDated(line) && line.start !== line.end);
  const { start, end } = dated ?? label;
  const title = label.title || (isTitle(opening(first)) ? opening(first).replace(/\.$/, "") : "");
  const role = {
    title: /\d{4}/.test(title) || title === "" ? (lines[0]?.title ?? "") : title,
    employer: label.employer || (isCareer(above) ? (dated?.employer ?? "") : readLabel(above).employer),
  };
  return entryOf({ ...role, start, end }, dated?.passage ?? first, section);
}

/** The jobs that one passage names, as a row, as a line of a CV or in sentences. */
function readPassage(passage: Passage, inCareer: boolean): Entry[] {
  const text = opening(passage);
  const isLine = !isSentence(text.split(/[:;] /)[0] ?? "") && readPeriod(text).start !== undefined;
  const line = passage.kind === "row" ? readRow(passage.text) : isLine ? readLabel(text) : undefined;
  if (line) {
    const isJob = inCareer ? line.title || line.start !== line.end : line.title && line.start !== line.end;
    return isJob && /\p{Lu}/u.test(line.employer) && isShort(line.employer) ? [entryOf(line, passage)] : [];
  }
  return splitSentences(passage.text)
    .flatMap((sentence) => sentence.split(/; |, (?:and )?(?=then |before |after )/))
    .flatMap((clause) => readSentence(clause) ?? [])
    .filter((role) => inCareer || isDated(role))
    .map((role) => entryOf(role, passage));
}

function readStudy(passage: Passage, heading: string): Entry[] {
  const text = SCHOOL.test(heading) ? `${heading}. ${opening(passage)}` : passage.text;
  const [employer] = SCHOOL.exec(text) ?? [];
  const { start, end = start, rest } = readPeriod(text);
  const title = DEGREE.exec(rest)?.[0].replace(/[\s(]+\)?$/, "");
  return employer && title ? [entryOf({ title, employer, start, end }, passage)] : [];
}

/** Notes often tell of one job twice, as in a summary and a CV. */
function withoutRepeats(entries: readonly Entry[]): Entry[] {
  const kept = new Map<string, Entry[]>();
  for (const entry of entries.toSorted((a, b) => Number(!a.start) - Number(!b.start))) {
    const name = entry.employer.toLowerCase().split(" ")[0] ?? "";
    const others = kept.get(name) ?? [];
    const isRepeat = others.some(
      ({ start, end }) => !entry.start || (entry.start.year === start?.year && (!entry.end || `${entry.end}` === `${end}`)),
    );
    if (!isRepeat) kept.set(name, [...others, entry]);
  }
  return [...kept.values()].flat();
}

const startOf = ({ start, end }: Role): number => (start ? monthNumber(start) : end === "present" ? Infinity : 0);
const latestFirst = (entries: readonly Entry[]): Entry[] =>
  withoutRepeats(entries).sort((a, b) => startOf(b) - startOf(a) || 0);

export const readTimeline: (manifest: Manifest) => Timeline = memoize(({ passages }: Manifest) => {
  const sections = new Map<string, Passage[]>();
  for (const passage of passages) {
    const place = `${passage.file}\n${passage.heading}`;
    if (!sections.get(place)?.push(passage)) sections.set(place, [passage]);
  }
  const [headed, told, education]: [Entry[], Entry[], Entry[]] = [[], [], []];
  let unread = false;
  for (const section of sections.values()) {
    const [{ file, heading }] = section as [Passage];
    const path = heading.split(HEADING_SEPARATOR).filter((part) => !part.endsWith(":"));
    const [title = "", above = ""] = path.toReversed();
    const label = readLabel(title);
    const named = label.title && label.employer ? path.slice(0, -1) : path;
    const inCareer = named.some(isCareer);
    education.push(...section.flatMap((passage) => readStudy(passage, title)));
    if (/^(?:projects|interests)\./.test(file) && !inCareer) continue;
    if (!inCareer && named.some((part) => SCHOOLING.test(part) || OTHER_LISTS.test(part))) continue;

    const isJob = inCareer ? !named.slice(-1).some(isCareer) || named !== path : label.title && label.employer;
    const job = isJob && !title.endsWith("?") ? readHeading(label, above, section) : undefined;
    if (job && (isDated(job) || (inCareer && job.title && job.employer))) headed.push(job);
    else if (!headed.at(-1)?.employer || !named.slice(0, -1).some((part) => part.includes(headed.at(-1)?.employer ?? ""))) {
      for (const passage of section) {
        const jobs = readPassage(passage, inCareer);
        told.push(...jobs);
        unread ||= inCareer && jobs.length === 0 && readPeriod(passage.text).end !== undefined;
      }
    }
  }
  const jobs = latestFirst([...headed, ...told]);
  return { jobs, education: latestFirst(education), clear: !unread && jobs.every((job) => startOf(job) > 0) };
});
