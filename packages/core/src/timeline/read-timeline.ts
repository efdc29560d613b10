import { HEADING_SEPARATOR, type Manifest, type Passage } from "../notes/index.ts";
import { groupBy, memoize, splitSentences } from "../text/index.ts";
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
  /** The ids of passages that seem to tell of a job, and could not be read. */
  readonly unread: readonly string[];
  /** Whether nothing is unread and every job has its place in time, so that order and totals can be worked out. */
  readonly clear: boolean;
}

const CAREER =
  /^(?:\S+ ){0,2}(?:experience|employment|career|history|jobs|roles|positions|posts|background)\b(?! (?:with|in|of|goals?|break))|\bwhere .{0,16}(?:worked|been)\b|^\W*work$/i;
const SCHOOLING = /\b(?:education|qualifications?|degrees?|stud(?:y|ies|ied)|training|academic)\b/i;
const OTHER_LISTS =
  /\b(?:volunt|projects|certif|licen[cs]|awards|interests|talks|publications|skills|clients|courses)/i;
const TIME_OFF = /\b(?:break|sabbatical|leave|gap|time off|travel+ing)\b/i;
const DEGREE =
  /(?<![\w.])(?:(?:B|M)\.?(?:Sc?|A|Eng|Ed|FA|BA|Com|Phil|SN|SW|PH)\.?(?!\w)|Ph\.?D|LL[BM]|JD|PGCE|HN[CD]|(?:[Bb]achelor|[Mm]aster|[Dd]octor|(?:Associate |Foundation )?[Dd]egree|[Dd]iploma)(?:['’]?s|ate)?\b)(?:(?! (?:from|at|[-–—@|·]) )[^,;.])*/;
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
  return entryOf({ ...label, ...role, start, end }, dated?.passage ?? first, section);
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
    .map((role) => entryOf(role, passage));
}

const mayTellOfJob = ({ text }: Passage): boolean =>
  !DEGREE.test(text) && (readPeriod(text).end !== undefined || /^(?:Before|Previously|Earlier|Prior)\b/.test(text));

function readStudy(passage: Passage): Entry[] {
  const heading = passage.heading.split(HEADING_SEPARATOR).at(-1) ?? "";
  const text = SCHOOL.test(heading) ? `${heading}. ${opening(passage)}` : passage.text;
  const [employer] = SCHOOL.exec(text) ?? [];
  const { start, end = start, rest } = readPeriod(text);
  const title = DEGREE.exec(rest)?.[0].replace(/[\s(]+\)?$/, "");
  return employer && title ? [entryOf({ title, employer, start, end }, passage)] : [];
}

const yearOf = (moment: Role["end"]): unknown => (typeof moment === "object" ? moment.year : moment);
const startOf = ({ start, end }: Role): number => (start ? monthNumber(start) : end === "present" ? Infinity : 0);

/** Notes often tell of one job twice, as in a summary and a CV. The first dated telling stands. */
function latestFirst(entries: readonly Entry[]): Entry[] {
  const kept = new Map<string, Entry[]>();
  for (const entry of entries.toSorted((a, b) => Number(!a.start) - Number(!b.start))) {
    const name = entry.employer.toLowerCase().split(" ")[0] ?? "";
    const others = kept.get(name) ?? [];
    const repeats = ({ start, end }: Entry): boolean =>
      !entry.start || (entry.start.year === start?.year && (!entry.end || yearOf(entry.end) === yearOf(end)));
    if (!others.some(repeats)) kept.set(name, [...others, entry]);
  }
  return [...kept.values()].flat().sort((a, b) => startOf(b) - startOf(a) || 0);
}

/** People write all their jobs in one order, so the plain labels settle the unsure ones. Failing that, one stays whole. */
function inTheSameOrder(jobs: readonly Entry[]): Entry[] {
  const count = (order: Role["first"]): number => jobs.filter(({ first }) => first === order).length;
  const lead = count("title") - count("employer");
  return jobs.map((job) => {
    if (job.first !== "unsure" || lead > 0) return job;
    if (lead < 0 && isTitle(job.employer)) return { ...job, title: job.employer, employer: job.title };
    return { ...job, title: "", employer: `${job.title}, ${job.employer}` };
  });
}

interface Reading {
  /** The job that the section's heading names. */
  readonly headed: Entry[];
  /** The jobs that its passages name. */
  readonly told: Entry[];
  readonly unread: string[];
  readonly inCareer: boolean;
}

function readSection(section: readonly Passage[]): Reading {
  const [{ file, heading, level }] = section as [Passage];
  const path = heading.split(HEADING_SEPARATOR).slice(0, level);
  const [title = "", above = ""] = path.toReversed();
  const label = readLabel(title);
  const namesJob = label.title !== "" && label.employer !== "";
  const kinds = namesJob ? path.slice(0, -1) : path;
  const inCareer = kinds.some(isCareer);
  const reading = { headed: [], told: [], unread: [], inCareer };
  if (/^(?:projects|interests)\./.test(file)) return reading;
  if (!inCareer && kinds.some((part) => SCHOOLING.test(part) || OTHER_LISTS.test(part))) return reading;

  if (inCareer && !namesJob && TIME_OFF.test(title)) return { ...reading, unread: section.map(({ id }) => id) };
  if ((namesJob || (inCareer && !isCareer(title))) && !title.endsWith("?")) {
    const job = readHeading(label, above, section);
    if (isDated(job) || (inCareer && job.title && job.employer)) return { ...reading, headed: [job] };
  }
  // What stands below a job's heading is part of that job.
  if (isDated(readLabel(above))) return reading;
  const jobs = section.map((passage) => readPassage(passage, inCareer));
  if (!inCareer && !jobs.flat().some(isDated)) return reading;
  const unread = section.filter((passage, at) => jobs[at]?.length === 0 && mayTellOfJob(passage));
  // A job's name on a line of its own heads what follows, as far as the next job.
  const told = jobs.flatMap((named, at) => {
    const next = jobs.findIndex((later, i) => i > at && later.length > 0);
    const passages = section.slice(at, next < 0 ? undefined : next).map(({ id }) => id);
    return named.map((job) => (inCareer && isShort(section[at]?.text ?? "") ? { ...job, passages } : job));
  });
  return { ...reading, told, unread: unread.map(({ id }) => id) };
}

export const readTimeline: (manifest: Manifest) => Timeline = memoize(({ passages }: Manifest) => {
  const all = [...groupBy(passages, ({ section }) => section).values()].map(readSection);
  // Beside a career set out as such, a dated sentence elsewhere is more often a membership or a client.
  const inCareer = all.filter((reading) => reading.inCareer && reading.headed.length + reading.told.length > 0);
  const readings = inCareer.length > 0 ? all.filter((reading) => reading.inCareer) : all;
  const found = [...readings.flatMap(({ headed }) => headed), ...readings.flatMap(({ told }) => told)];
  const jobs = latestFirst(inTheSameOrder(found));
  const unread = readings.flatMap((reading) => reading.unread);
  const education = latestFirst(passages.flatMap(readStudy));
  return { jobs, education, unread, clear: unread.length === 0 && jobs.every((job) => startOf(job) > 0) };
});
