import { type Ask, readQuestion, readWords, termsOf } from "../question/index.ts";
import { firstName } from "../site/owner.ts";
import {
  describeEntry,
  type Entry,
  evidenceOf,
  formatLength,
  formatPeriod,
  lengthOf,
  readTimeline,
} from "../timeline/index.ts";
import type { Answer } from "./answer-ask.ts";
import { type CareerQuestion, readCareerQuestion } from "./career-question.ts";
import type { Thread } from "./inquiry.ts";
import { holds, matchTerm } from "./match-term.ts";
import { entriesWith, type Indexed } from "./notes-index.ts";

function stating(text: string, jobs: readonly Entry[]): Answer {
  return { full: true, core: [], statements: [{ text: `${text}.`, evidence: evidenceOf(jobs) }] };
}

function listing(jobs: readonly Entry[], core: readonly Indexed[]): Answer {
  return { full: true, core, statements: jobs.map((job) => ({ text: describeEntry(job), evidence: job.evidence })) };
}

/** "Ada was at Acme as a buyer from 2015 to 2019", of one job or of several at one employer, the latest first. */
function sentenceOf(jobs: readonly Entry[], { owner }: Thread): string {
  const [{ employer, title, end }] = jobs as [Entry];
  const article = /^[aeiou]/.test(title) ? "an " : /^[a-z]/.test(title) ? "a " : "";
  const role = jobs.length === 1 && title && `${employer && "as "}${article}${title}`;
  const period = formatPeriod({ start: jobs.at(-1)?.start, end });
  const when = /^(?:since|from|until|$)/.test(period) ? period : `${period.includes(" to ") ? "from" : "in"} ${period}`;
  const verb = end === "present" ? (period ? "has been" : "is") : "was";
  return [firstName(owner), verb, employer && `at ${employer}`, role, when].filter(Boolean).join(" ");
}

const toldOf = (jobs: readonly Entry[], { index }: Thread): Indexed[] =>
  entriesWith(
    index,
    jobs.flatMap(({ passages }) => passages),
  );

/** Where the owner told of a job in a sentence, those words say it best. */
function tell(jobs: readonly Entry[], { line }: CareerQuestion, thread: Thread): Answer | undefined {
  const [job] = jobs;
  if (!job) return undefined;
  const told = toldOf(jobs, thread);
  const [core, rest] = [told.slice(0, 1), told.slice(1)];
  const further = /\bshe do\b|\btell\b|\bdescribe\b/.test(line) ? { more: rest } : { related: rest };
  if (jobs.length > 1) return { ...listing(jobs, core), ...further };
  const isInWords = core.some(
    ({ passage }) => job.evidence.includes(passage.id) && passage.text.includes(job.employer),
  );
  if (isInWords)
    return {
      full: true,
      core,
      ...further,
      terms: termsOf(readWords(job.employer)).map((term) => matchTerm(thread.index, term)),
    };
  return { ...stating(sentenceOf(jobs, thread), jobs), core, ...further };
}

const isOneEmployer = (jobs: readonly Entry[]): boolean => new Set(jobs.map(({ employer }) => employer)).size === 1;

/** The jobs that the last reply was about, if the visitor has been asking about jobs and not about one deed in them. */
function inView(line: string, jobs: readonly Entry[], { history, owner }: Thread): Entry[] {
  const earlier = history.slice(-2).flatMap(({ question }) => readQuestion(question, owner));
  const wasAsked = earlier.some((ask) => /\bshe\b/.test(ask.line) && readCareerQuestion(ask, jobs));
  const shown = wasAsked || /\bthere\b|\b(?:before|after) that/.test(line) ? (history.at(-1)?.evidence ?? []) : [];
  const about = jobs.filter(({ passages }) => passages.some((id) => shown.includes(id)));
  return isOneEmployer(about) ? about : [];
}

/** The answer to a question about the owner's jobs, or undefined where it is another question or the notes are unclear. */
export function answerCareer(ask: Ask, thread: Thread): Answer | undefined {
  const { jobs, clear, unread } = readTimeline(thread.manifest);
  const question = readCareerQuestion(ask, jobs);
  if (!question || jobs.length === 0) return undefined;
  const { intent, named, line } = question;
  const { index, today } = thread;
  const terms = ask.terms.map((term) => matchTerm(index, term));
  const current = jobs.filter(({ end }) => end === "present");
  const withEarlier = (some: readonly Entry[]): Entry[] =>
    jobs.filter(({ employer }) => some.some((job) => job.employer === employer));
  // "Her current company" is all her jobs there, and "her current job" only the latest.
  const widen = (some: Entry[]): Entry[] =>
    /\b(?:employer|company|firm|organization|where|join|leave|there)\b/.test(line) ? withEarlier(some) : some;
  const meant = /\b(?:current|present)\b|\bbeen in (?:the|she|this) (?:job|role)$/.test(line)
    ? current
    : ask.pointsBack || intent === "leaving"
      ? inView(line, jobs, thread)
      : [];
  const about = named.length > 0 ? named : widen(meant);
  const anchors = about.length > 0 ? about : widen(current);
  const previous = clear ? jobs[jobs.indexOf(anchors.at(-1) as Entry) + 1] : undefined;

  switch (intent) {
    case "all":
      return listing(jobs, entriesWith(index, unread));
    case "leaving": {
      const isPrevious = named.length === 0 && current.length > 0 && /\b(?:last|previous)\b/.test(line);
      const left = isPrevious && previous ? [previous] : about;
      const reasons = termsOf(readWords("why did she leave")).map((term) => matchTerm(index, term));
      const core = toldOf(left, thread).filter((entry) => reasons.some((term) => holds(entry, term)));
      if (core.length > 0) return { full: true, core, terms };
      // Why the owner is looking now is not why an earlier job ended.
      if (!isPrevious && (!left[0] || left[0].end === "present")) return undefined;
      const said = index.entries.filter(({ passage }) => passage.text.includes(`left ${left[0]?.employer}`));
      return { full: false, core: said.slice(0, 1) };
    }
    case "promotion": {
      const steps = (about.length > 0 ? withEarlier(about) : jobs).filter((job) => withEarlier([job]).length > 1);
      const said = toldOf(steps, thread).find(({ keys }) => keys.includes(" promot "));
      return said && listing(steps, [said]);
    }
    case "year": {
      const [from = 0, to = from] = (line.match(/\d{4}/g) ?? []).map(Number);
      const lastYear = ({ end }: Entry): number => (end === "present" ? Number.parseInt(today, 10) : (end?.year ?? 0));
      const then = jobs.filter((job) => job.start && job.start.year <= to && from <= lastYear(job)).reverse();
      return then[0] && stating(then.map((job) => sentenceOf([job], thread)).join(". "), then);
    }
    case "before":
    case "after": {
      const anchor = anchors.at(intent === "before" ? -1 : 0);
      const job = intent === "before" ? previous : jobs[jobs.indexOf(anchor as Entry) - 1];
      if (!clear || !job || /\d{4}/.test(line)) return undefined;
      if (!anchor) return tell([job], question, thread);
      const name = anchor.employer && anchor.employer !== job.employer ? anchor.employer : `the ${anchor.title} job`;
      return stating(`${intent === "before" ? "Before" : "After"} ${name}, ${sentenceOf([job], thread)}`, [job]);
    }
    case "total": {
      // The owner's own count may take in work that the notes do not list.
      if (index.opening?.keys.includes(" year ")) return { full: true, core: [index.opening], terms };
      const length = clear && lengthOf(jobs, today);
      return length
        ? stating(`The jobs in ${firstName(thread.owner)}'s notes add up to ${formatLength(length)}`, jobs)
        : undefined;
    }
    case "dates": {
      const length = lengthOf(about, today);
      // "How long did it take?" asks about some deed in the job.
      const isOfDeed = named.length === 0 && /\b(?:take|last|end|finish|go|run)\b/.test(line);
      if (isOfDeed || !isOneEmployer(about) || !about[0]?.end || !about.at(-1)?.start) return undefined;
      return stating(`${sentenceOf(about, thread)}${length ? `, which is ${formatLength(length)}` : ""}`, about);
    }
    case "first":
      return clear ? tell((named.length > 0 ? named : jobs).slice(-1), question, thread) : undefined;
    default:
      if (intent !== "current" || named.length > 0) return tell(about, question, thread);
      // "I joined Acme in 2021" may or may not still hold, so it is quoted and nothing is worked out.
      if (!current[0] && clear && !jobs[0]?.end)
        return { full: true, core: toldOf(jobs.slice(0, 1), thread).slice(0, 1) };
      return tell(current, question, thread);
  }
}
