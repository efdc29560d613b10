import { type Ask, GRAMMAR, keyOfListed, readWords, type Word } from "../question/index.ts";
import { isYear, memoize } from "../text/index.ts";
import type { Entry } from "../timeline/index.ts";

/** A question about nothing but who employed the owner, as what and when. */
export interface CareerQuestion {
  /** The jobs that it names by employer or title. */
  readonly named: readonly Entry[];
  /** Its words in their standard forms, with those of the name as "JOB". */
  readonly line: string;
}

const CAREER_WORDS = new Set(
  `job role position post title employer employ employment company firm organization place work career cv resume history
  experience background professional path timeline current currently now today day moment present recent recently latest
  last previous previously prior past former earlier first next start begin join leave finish end stay spend go move become
  hold long longest year time total overall far date right straight promote promotion tell walk talk take run give show list
  describe summarize summary overview rundown quick brief kind sort get know back`
    .split(/\s+/)
    .map(keyOfListed),
);
/** Grammar that makes it a question about wishes or reasons. */
const OTHER_MATTER =
  /\b(?:why|would|will|should|not|never|like|with(?! JOB|$| now| at )|on|outside|out of|off|(?:can|could) she(?! (?:tell|give|list|walk|summarize|describe)))\b/;

const namesOf = memoize((job: Entry) =>
  [job.employer, job.title].map((name) => readWords(name).filter(({ text }) => !GRAMMAR.has(text))),
);

/** The question's words that name a job: its whole title, or its employer's first word or any two. */
function naming(job: Entry, words: readonly Word[]): Word[] {
  const [employer = [], title = []] = namesOf(job);
  const among = (name: readonly Word[]): Word[] => words.filter((word) => name.some(({ key }) => key === word.key));
  const byEmployer = among(employer);
  const isEmployer =
    byEmployer.length > 1 || byEmployer.some(({ key }) => key === employer[0]?.key && !CAREER_WORDS.has(key));
  const isTitle = title.length > 0 && among(title).length >= title.length;
  return [...(isEmployer ? byEmployer : []), ...(isTitle ? among(title) : [])];
}

export function readCareerQuestion({ words }: Ask, jobs: readonly Entry[]): CareerQuestion | undefined {
  const namings = jobs.map((job) => naming(job, words));
  const name = namings.reduce((longest, each) => (each.length > longest.length ? each : longest), []);
  const isPlain = (word: Word): boolean =>
    name.includes(word) || GRAMMAR.has(word.text) || CAREER_WORDS.has(word.key) || isYear(word.key);
  const line = words
    .map((word) => (name.includes(word) ? "JOB" : word.text))
    .join(" ")
    .replace(/JOB(?: (?:\w+ )?JOB)+/, "JOB");
  if (!words.every(isPlain) || OTHER_MATTER.test(line)) return undefined;
  return { line, named: jobs.filter((_, at) => name.length > 0 && namings[at]?.length === name.length) };
}
