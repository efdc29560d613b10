import type { Manifest } from "../notes/index.ts";
import { type Ask, readWords, termsOf } from "../question/index.ts";
import { firstName } from "../site/owner.ts";
import {
  describeEntry,
  type Entry,
  evidenceOf,
  formatLength,
  formatPeriod,
  lengthOf,
  readPeriod,
  readTimeline,
} from "../timeline/index.ts";
import type { Answer } from "./answer-ask.ts";
import { readCareerQuestion } from "./career-question.ts";
import type { Thread } from "./follow-up.ts";
import type { Indexed } from "./notes-index.ts";

interface Career extends Thread {
  readonly manifest: Manifest;
  readonly today: string;
}

/** What a career question may ask, tried in this order. */
const INTENTS = Object.entries({
  promotion: /\bpromot/,
  year: /\b(?:where|what|who|which)\b.* in \d{4}$|^in \d{4}\b/,
  all: /^where (?:else )?(?:have|did) she work(?:ed)?(?! (?:before|after|prior to) \w| (?:first|last|straight|next))|^who (?:else )?have she work|\b(?:jobs|roles|positions|employers|companies|firms|places|organizations)\b(?!.* JOB)|\b(?:through|about|summarize|describe|of|is) she (?:work |professional )?(?:cv|resume|career|experience)(?: so far)?$|\b(?:history|timeline|path)\b|^what (?:\w+ ){0,3}experience (?:do|have) she|^(?:work )?experience$|^what have she done (?:before|so far)/,
  before: /\b(?:before|prior|previous|previously|former|last (?:job|role|position|employer|company|post))\b/,
  after: /\b(?:after (?:JOB|that|leaving)|(?:did|was).* next)\b/,
  total:
    /\b(?:how many years|years of|how much experience|how long have she (?:been )?work\w*$|how long .*career)(?!.*(?:JOB|there|current))/,
  dates: /\b(?:how long|when|how many years|dates|which years?|what years?)\b/,
  first: /\bfirst\b|\b(?:start|begin|began|started) (?:she career|out)\b|\bcareer (?:start|begin)/,
  current:
    /\b(?:current|currently|now|today|present|latest|recent|moment|these days|day job)\b|^(?:where|who) (?:do|is) she (?:work|employ)|^who employ|^(?:what is )?(?:she )?(?:job title|job|title|employer|role|position)$|^is she employ/,
  job: /JOB|\bthere$/,
});

const passagesOf = (ids: readonly string[], { index }: Career): Indexed[] =>
  ids.flatMap((id) => index.entries[index.positions.get(id) ?? -1] ?? []);
const stating = (text: string, jobs: readonly Entry[]): Answer => ({
  full: true,
  core: [],
  statements: [{ text, evidence: evidenceOf(jobs) }],
});

function list(jobs: readonly Entry[]): Answer {
  const statements = jobs.map((job) => ({ text: describeEntry(job), evidence: job.evidence }));
  return { full: true, core: [], statements };
}

/** One job. Where the owner told of it in a sentence, those words say it best. */
function tell(job: Entry, career: Career): Answer {
  const told = passagesOf(job.passages, career).filter(({ passage }) =>
    /\p{Ll}{3}.* .* /u.test(readPeriod(passage.text).rest),
  );
  const [core, more] = [told.slice(0, 1), told.slice(1)];
  if (core[0]?.passage.text.includes(job.employer) && core[0].passage.id === job.evidence[0])
    return { full: true, core, related: more, terms: termsOf(readWords(job.employer)) };
  return { ...stating(`${describeEntry(job)}.`, [job]), core, related: more };
}

function dates(jobs: readonly Entry[], { owner, today }: Career): Answer | undefined {
  const [latest, earliest] = [jobs[0], jobs.at(-1)];
  if (!latest?.end || !earliest?.start) return undefined;
  const length = lengthOf(jobs, today);
  const role = jobs.length === 1 && latest.title ? ` as ${latest.title}` : "";
  const period = formatPeriod({ start: earliest.start, end: latest.end });
  const verb = latest.end === "present" ? "has been" : "was";
  const place = `${firstName(owner)} ${verb}${latest.employer && ` at ${latest.employer}`}${role}`;
  const when = period.replace(/^(?!since)/, period.includes(" to ") ? "from " : "in ");
  return stating(`${place} ${when}${length ? `: ${formatLength(length)}` : ""}.`, jobs);
}

/** The jobs at the employer that the last reply was about. */
function inView(jobs: readonly Entry[], { history }: Career): Entry[] {
  const shown = history.at(-1)?.evidence ?? [];
  const about = jobs.filter(({ passages }) => passages.some((id) => shown.includes(id)));
  return about.every(({ employer }) => employer === about[0]?.employer) ? about : [];
}

/** The answer to a question about the owner's jobs, or undefined where it is another question or the notes are unclear. */
export function answerCareer(ask: Ask, career: Career): Answer | undefined {
  const { jobs, clear, unread } = readTimeline(career.manifest);
  const { named = [], line = "" } = readCareerQuestion(ask, jobs) ?? {};
  const intent = INTENTS.find(([, pattern]) => pattern.test(line))?.[0];
  if (!intent || jobs.length === 0) return undefined;
  const name = firstName(career.owner);
  const current = jobs.filter(({ end }) => end === "present");
  const atOneOf = (some: readonly Entry[]): Entry[] =>
    jobs.filter((job) => some.some((o) => o.employer === job.employer));
  const ofEmployer = /\b(?:employer|company|firm|organization|where|join|there)\b/.test(line);
  const meant = /\bcurrent\b/.test(line) ? current : ask.pointsBack ? inView(jobs, career) : [];
  const about = named.length > 0 ? named : ofEmployer ? atOneOf(meant) : meant;

  switch (intent) {
    case "all":
      return { ...list(jobs), core: passagesOf(unread, career) };
    case "promotion": {
      const steps = (about.length > 0 ? atOneOf(about) : jobs).filter((job) => atOneOf([job]).length > 1);
      const said = passagesOf(
        steps.flatMap((job) => job.passages),
        career,
      ).find(({ keys }) => keys.includes(" promot "));
      return said && { ...list(steps), core: [said] };
    }
    case "year": {
      const year = Number(/\d{4}/.exec(line));
      const then = jobs.filter(
        ({ start, end }) =>
          start &&
          end &&
          start.year <= year &&
          (end === "present" ? year <= Number(career.today.slice(0, 4)) : end.year >= year),
      );
      return then.length > 0 ? stating(`In ${year}: ${then.map(describeEntry).join("; ")}.`, then) : undefined;
    }
    case "before":
    case "after": {
      const from = about.length > 0 ? about : ofEmployer ? atOneOf(current) : current;
      const at = intent === "before" ? jobs.indexOf(from.at(-1) as Entry) + 1 : jobs.indexOf(from[0] as Entry) - 1;
      const [job, anchor] = [jobs[at], intent === "before" ? from.at(-1) : from[0]];
      if (!clear || !job || /\d{4}/.test(line)) return undefined;
      if (!anchor) return tell(job, career);
      const since = anchor.employer === job.employer ? `the ${anchor.title} job` : anchor.employer || anchor.title;
      return stating(`${intent === "before" ? "Before" : "After"} ${since}: ${describeEntry(job)}.`, [job]);
    }
    case "total": {
      const length = clear ? lengthOf(jobs, career.today) : undefined;
      const isStated = /\byears\b|\byrs\b|\bdecade/.test(career.index.opening?.passage.text ?? "");
      if (!length || isStated) return undefined;
      return stating(`The jobs in ${name}'s notes add up to ${formatLength(length)}.`, jobs);
    }
    case "dates":
      // "How long did it take?" after one deed of a job asks about that deed.
      return named.length > 0 || !/\b(?:take|last|end|finish|start|go|run)\b/.test(line)
        ? dates(about, career)
        : undefined;
    case "first":
      return clear && named.length === 0 ? tell(jobs.at(-1) as Entry, career) : undefined;
    default: {
      const some = intent === "current" && named.length === 0 ? current : about;
      return some.length > 1 ? list(some) : some[0] && tell(some[0], career);
    }
  }
}
