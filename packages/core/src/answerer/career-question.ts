import { type Ask, GRAMMAR, keyOfListed, lineOf, readWords, type Word } from "../question/index.ts";
import { isOrdinary, isYear, memoize } from "../text/index.ts";
import type { Entry } from "../timeline/index.ts";

/** What a career question may ask, tried in this order. "JOB" stands for the name of an employer or a title. */
const INTENTS = {
  leaving: /^(?:and |so )?why did she (?:leave|go$|move on$)/,
  promotion: /\bpromot/,
  year: /\b(?:where|what|who|which)\b.* (?:in|during|around|(?:from|between) \d{4} \w+) \d{4}$|^in \d{4}\b/,
  all: new RegExp(
    [
      "^where (?:else )?(?:have|did) she (?:been )?(?:work\\w*|employed)(?: before| previously| so far| in the past)?$",
      "^who (?:else )?have she work|^where (?:is|have) she been$",
      "^(?!.*\\b(?:do she|been to)\\b).*\\b(?:jobs|roles|positions|employers|companies|firms|places|organizations)\\b(?!.* JOB)",
      "\\b(?:through|about|summarize|describe|of|is|up) she (?:\\w+ )?(?:cv|resume|career|employment|experience|(?<=of she |professional |work |career )background)(?: been)?(?: so far| to date|(?: \\w+)? like)?$",
      "\\b(?:history|timeline|path|progression|journey)\\b|through she background",
      "^what (?:\\w+ ){0,3}experience (?:do|have) she|^(?:work )?experience$",
    ].join("|"),
  ),
  before: /\b(?:before|prior|previous|previously|former|last (?:job|gig|role|position|employer|company|post))\b/,
  after: /\bafter (?:JOB|that|leaving)\b|\b(?:did|was)\b.* next\b/,
  total:
    /\b(?:how many years|years of|how much experience|how long .*(?:career|she (?:been )?work\w*$|in (?:the|this) (?:industry|field|profession)$))(?!.*(?:JOB|there|current| job$| role$))/,
  dates: /\b(?:how long|tenure|when|how many years|dates|wh(?:ich|at) years?)\b/,
  first:
    /\bfirst (?:job|role|position|post|employer|company)|\bwork first$|\b(?:start|begin|began|started) (?:she career|out)\b|\bcareer (?:start|begin)|^where did she (?:begin|start|get she start)$|straight (?:out|from|after)/,
  current:
    /\bshe\b.*\b(?:now|today|currently|present|moment|these days|day to day)\b|\b(?:current|latest|recent|day) (?:job|role|position|title|employer|company|post)|^(?:where|who) (?:do|is) she (?:work|employ)|^who employ|^(?:what is )?(?:she )?(?:job title|job|title|employer|role|position)$|^is she employ/,
  job: /JOB|\bthere$/,
};

/** A question about nothing but who employed the owner, as what and when. */
export interface CareerQuestion {
  readonly intent: keyof typeof INTENTS;
  /** The jobs that it names by employer or title. */
  readonly named: readonly Entry[];
  /** Its words in their standard forms. */
  readonly line: string;
}

const CAREER_WORDS = new Set(
  `job role position post title employer employ employment company firm organization place work career cv resume history
  experience background professional path timeline current currently now today day moment present recent recently latest
  last previous previously prior past former earlier first next start begin join leave finish end stay spend go move become
  hold long year time total overall far date right straight promote promotion tell walk talk take run give show list
  describe summarize summary overview rundown quick brief kind sort get know back come gig stint tenure sum full whole short
  version look progression journey story industry field profession name call few two three college school university`
    .split(/\s+/)
    .map(keyOfListed),
);
/** Grammar that makes it a question about wishes, reasons or something else. */
const OTHER_MATTER =
  /\b(?:why(?! did she (?:leave|go|move))|would|will|should|(?<!(?:look|been) )like|(?<!(?:of|from|after) )(?:college|school|university)|with(?! JOB|$| now| at | she current)|(?<!move )on|from$|outside|off|(?:can|could) she(?! (?:tell|give|list|walk|take|run|talk|sum|describe)))\b/;
const BEFORE_EMPLOYER = /^(?:at|before|after|join|leave)$/;

const namesOf = memoize((job: Entry) =>
  [job.employer, job.title].map((name) => readWords(name).filter(({ text }) => !GRAMMAR.has(text))),
);

/** The question's words that name a job: its whole title, or its employer's first word or any two. */
function naming(job: Entry, words: readonly Word[]): Word[] {
  const [employer = [], title = []] = namesOf(job);
  const among = (name: readonly Word[]): Word[] => words.filter((word) => name.some(({ key }) => key === word.key));
  const opensName = ({ text, key, isName }: Word, at: number): boolean =>
    employer.some((word, n) => word.text === text && (n === 0 || word.after === ",")) &&
    !CAREER_WORDS.has(key) &&
    (isName || !isOrdinary(text) || BEFORE_EMPLOYER.test(words[at - 1]?.text ?? ""));
  const isItsKind = employer.length > 1 && lineOf(words).endsWith(` the ${employer.at(-1)?.text}`);
  const isEmployer = among(employer).length > 1 || isItsKind || words.some(opensName);
  const isTitle = title.length > 0 && among(title).length >= title.length;
  return [...(isEmployer ? among(employer) : []), ...(isTitle ? among(title) : [])];
}

/** A question without the trade's own words: a teacher's "which schools has she taught at" asks for her employers. */
function plainly(line: string, jobs: readonly Entry[]): string {
  const isOf = (part: number, word: string): boolean =>
    word.length > 3 && jobs.some((job) => namesOf(job)[part]?.some(({ key }) => key.startsWith(keyOfListed(word))));
  const asEmployer = (word: string, plural: string): string => (isOf(0, word) ? `employer${plural}` : word);
  return line
    .replace(/(?<=^|^c\w+ she |^please )(?!have)\w{4,}(?= she (?:\w+ )?(?:career|cv|resume|employment))/, "describe")
    .replace(/(?<=\b(?:which|what|current|last|previous|first) )[a-z]+?(s?)\b(?! job| role)/, asEmployer)
    .replace(/(?<=\b(?:first|last|current) )([a-z]+) (?=job|role)/, (all, word) => (isOf(1, word) ? "" : all))
    .replace(/(?<=^wh\w+ (?:employers|companies|firms) \w+ she )(?!appl|stud|train)\w+(?= (?:at|for|in)$)/, "worked")
    .replace(/JOB(?: (?:\w+ )?JOB)+/, "JOB")
    .replace(/ (?:with dates|for me|please)$/, "");
}

export function readCareerQuestion({ words, terms }: Ask, jobs: readonly Entry[]): CareerQuestion | undefined {
  const namings = jobs.map((job) => naming(job, words));
  const name = namings.reduce((longest, each) => (each.length > longest.length ? each : longest), []);
  // In "how many years of Go?" that is no verb.
  if (terms.some((term) => term.key.startsWith("=") && !name.includes(term.words[0] as Word))) return undefined;
  const line = plainly(words.map((word) => (name.includes(word) ? "JOB" : word.text)).join(" "), jobs);
  const isPlain = (text: string): boolean =>
    text === "JOB" || GRAMMAR.has(text) || isYear(text) || CAREER_WORDS.has(keyOfListed(text));
  if (!line.split(" ").every(isPlain) || OTHER_MATTER.test(line) || words.some(({ isDenied }) => isDenied))
    return undefined;
  const intent = (Object.keys(INTENTS) as (keyof typeof INTENTS)[]).find((each) => INTENTS[each].test(line));
  return (
    intent && { intent, line, named: jobs.filter((_, at) => name.length > 0 && namings[at]?.length === name.length) }
  );
}
