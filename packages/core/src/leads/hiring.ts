import { anyOf, matches, textBefore } from "../contact/patterns.ts";
import { compiled, foldText, mayMatch } from "../text/index.ts";
import words from "./hiring-words.json";

const raw = String.raw;

// The adverbs are a closed list with no negative in it, so "we are not hiring" fits no statement.
const SPEAKER = new RegExp(
  raw`\b(?:i|we|(?:my|our) (?:[\w-]{1,20} ){0,2}?${anyOf(words.employers)})` +
    raw`(?:'(?:m|re|s|ve|d|ll)| (?:am|are|is|r)\b| ha(?:ve|s)(?= been| got| just| approved| created))?(?: ${anyOf(words.adverbs)}\b){0,4} `,
  "g",
);

/** Rewrites that give a statement its speaker back. */
const RESTORED: readonly [RegExp, string][] = [
  [/\b(i)(m|ve|d(?= like| love))\b/g, "$1'$2"],
  [/(^|[.!,] )were(?= \w+ (?:an?|for|to)\b)|\bweve\b/g, "$1we're"],
  [
    /(?<=\b(?:i|we)\b[^.?!]{0,80} (?:and|so|but) )(?=(?:am|are|needs?|have|wants?|would|hiring|recruiting|sourcing|looking)\b)/g,
    "we ",
  ],
  [/\ban? (?:client|company|firm) (?:of (?:mine|ours)|(?:i|we) (?:work with|represent))/g, "my client"],
  [
    /(?<=\b(?:have|'ve|got|represent|work for|work with) )an? (?:\w+ )?(?:client|company|firm|startup)(?: who| that| which)?/g,
    "my client",
  ],
  [
    /(^|[.!,:-] )(?=(?:(?:currently|urgently) )?(?:(?:hiring|recruiting|looking) (?:for )?(?:an?|two|three|\d|someone) |(?:looking|trying|hoping|need|want|keen|would (?:like|love)) to (?:hire|fill|recruit|interview|bring|put|have|offer)|(?:got|have|need) an? (?![^.,!?]{0,60}\?)))/g,
    "$1we ",
  ],
  [
    /(?<=\b(?:i'm|i am|we're|we are|this is) (?:an? |the |\w+ (?:from|at|with) )(?:[\w',-]{1,20} ){0,7}?)(?<!\b(?:not|about|how|on|in|student)\b.{0,40})(?=(?:hiring|recruiting|sourcing|staffing|searching|seeking|working on|filling|looking|trying) )/g,
    "we ",
  ],
];

/** Words that describe the next noun, and do not lead off to another. */
const DESCRIBED = raw`(?:(?:head|director|vp|chief) of |(?!${anyOf(words.linkingWords)} )[\w$£€+#/&.,'-]{1,24}(?<!\.) ){0,7}?`;
const OPENING = raw`${DESCRIBED}${anyOf(words.openings)}\b(?!-| ${anyOf(words.notOpenings)}\b| to (?:play|go|learn|ask|see|meet|hear|watch|attend)| (?:about|on) (?:her|his|their) | for (?:college|school|class|uni|my (?:course|class|degree))\b| (?:where|when) | s?he (?:had|held|\w+ed)\b)(?<!\bjob(?=(?: (?:at|in) \w+)? (?:and|but|so) ))`;
/** Any trade's name, by its ending. It needs an article or a plural, because "Docker" is not one. */
const TRADE = raw`(?:(?=an? |one |another )${DESCRIBED}|${DESCRIBED}(?=\w+s\b))(?!${anyOf(words.notPeople)}\b)\w{3,20}(?:er|or|ist|yst|ant|ian|ent)s?`;
const PERSON = raw`(?:${TRADE}|${DESCRIBED}${anyOf(words.people)})(?= ?$| ?[^\w\s']| ${anyOf(words.afterPeople)}\b)(?! (?:to|who can) ${anyOf(words.explaining)}\b| (?:in|from|on) (?:my|our|an?|the|this) (?:old )?${anyOf(words.pastPlaces)}\b)`;
/** The owner, by name or pronoun. */
const THEM = raw`(?!(?:an?|the|my|our|this|that|some|it|more) )[\w'-]{1,24}(?: [\w'-]{1,24})?`;
const WISH = raw`(?:${anyOf(words.wishes)} to|interested in|thinking (?:of|about)|considering|keen on)(?: \w{1,12}ly)?`;
const SUITS = raw`[^.?!]{0,80}\b(?:(?:might|may|could|would|'d) (?:suit|interest|be interested)|(?:good|great|perfect|strong|ideal|right) (?:fit|match|for (?:her|him|them|you)))\b`;

/** What the speaker goes on to say. The first word is checked first, so most messages compile none of the rest. */
const PREDICATES = [
  [
    "hiring|recruiting|staffing|headhunting|backfilling",
    raw`\b(?! (?:no|nobody|freeze|process|for (?:over )?\w+ years|out\b)| (?:an? |some |\d+ )?${anyOf(words.notStaff)}(?= ?$|[^\w\s]| (?:for|to|this|next|in|at|from|and|so)\b))`,
  ],
  ["interviewing|sourcing", raw` (?:candidates|for\b(?! an? (?:\w+ )?job))`],
  ["filling|working on|sourcing|advertising|offering|opening|opened|posted", ` (?!the |this )${OPENING}`],
  ["reaching out|writing|contacting you|getting in touch", ` (?:about|regarding|with) (?!the )${OPENING}`],
  [
    "have|has|got|(?=an? )(?<='ve )",
    raw` ?(?:${OPENING}|(?=an? |some)(?!an? (?:\w+ )?question)${SUITS}|${DESCRIBED}(?:project|brief|event|work|something) (?:for (?:her|him|them|you)|in mind|coming up)|an? ${DESCRIBED}(?:open|vacant|going) (?:on|in|at) |(?:an? )?(?:\w+ )?(?:budget|requirement|need) for ${PERSON})`,
  ],
  ["needs?|wants?|requires?|seek(?:ing)?|after|short(?: of)?|down(?= an? )|could use|in need of", ` ${PERSON}`],
  ["looking|searching|hunting|in the market|on the (?:lookout|hunt)", ` for (?:${PERSON}|(?<=client .{1,20}))`],
  [
    "expanding|growing|building(?: out)?|assembling",
    raw` (?:our|my|a|a new) (?:\w+ ){0,2}team\b(?!'s| (?:page|app|tool|site))`,
  ],
  ["adding|replacing|appointing|taking on|bringing (?:on|in)|losing", ` ${PERSON}`],
  [
    "running|leading|conducting|handling|doing|managing|on",
    ` (?:an?|the) (?:\\w+ )?search for (?=an? |our |their )(?:${PERSON}|(?:an?|our|their) (?:new )?(?:head|vp|chief) )`,
  ],
  [
    "approved|created|funded|secured funding for|got (?:budget|approval|sign-off) for|advertised",
    ` (?=an? |two |three )${OPENING}`,
  ],
  ["considering|shortlisting", ` ${THEM} for (?:an?|our|the) `],
  ["putting together|building|drawing up", " a shortlist"],
  ["the|a", raw` (?:hiring manager (?:for|at|with)|(?:\w+ )?recruiter\b[^.?!]{0,40}\bwith ${OPENING})`],
  ["like|love|want|need", ` (?!you to (?!join|apply))${THEM} to ${anyOf(words.jobVerbs)}\\b`],
  [
    WISH,
    raw` (?:hir(?:e|ing)|recruit|employ|commission|shortlist|onboard|(?:make|extend) an offer|work with (?:her|him|them|you))\b`,
  ],
  [WISH, ` (?:fill(?:ing)? ${OPENING}|(?:add|find|bring (?:on|in)|take on|appoint) ${PERSON})`],
  [
    WISH,
    raw` (?:interview(?:ing)?\b|(?:engage|retain|book(?:ing)?|contract|sign(?! up| in| off)) ${THEM}\b)(?![^.?!]{0,40}\b${anyOf(words.publications)}\b)`,
  ],
  [
    WISH,
    ` (?:put(?:ting)?|bring(?:ing)?|take|get|have) ${THEM} (?:forward|on ?board|in front of|in for|in as|on as|on for|in to|join)`,
  ],
  [
    WISH,
    ` (?:submit (?!feedback|questions)${THEM}|(?:present|represent|propose|consider) ${THEM} (?:to|for)|make ${THEM} an offer|offer(?:ing)? (?![^.?!]{0,24}(?:advice|feedback|suggestion|thanks))(?:her|him|them|you|it to|${THEM} (?:an?|the) ))`,
  ],
  [
    WISH,
    raw` ${anyOf(words.approaches)}\b[^.?!]{0,40}?\b(?:(?:an?|our|some) ${OPENING}|(?:an?|to) (?:\w+ )?(?:interview|trial|phone screen|screening call))`,
  ],
].map(([opening, rest]) => [new RegExp(`(?:${opening})`, "y"), new RegExp(`(?:${opening})${rest}`, "y")]);

/** Statements with no speaker in front. */
const ASIDES = (
  [
    [/\b(?:our|my) (?:open|vacant) /g, OPENING],
    [/\b(?:fit|match|suit|right|perfect|great|ideal|interested in|apply|consider)(?: for)? our /g, OPENING],
    [
      /(?:^|[.!,:-] )an? /g,
      raw`${OPENING} (?:has |is )?(?:just )?(?:open(?:ed|ing)?|come|came|coming)(?: up)? (?:on|in|at|with) (?:my|our|us)\b`,
    ],
    [/\bthere(?:'s| is) (?=an? )/g, raw`${OPENING} (?:\w+ )?(?:on|in|at|with) (?:my|our|us)\b`],
    [
      /(?:\b(?:s?he|they|you)(?:'s|'re| is| are| has made| made)) (?:on |at the top of )?(?=my |our )/g,
      raw`\w+ short-? ?list\b`,
    ],
    [
      /\b(?:can|could|shall) (?:we|i) (?:get|bring|have|invite|book) /g,
      raw`${THEM} (?:in )?(?:for|to) (?:an? )?(?:\w+ )?(?:interview|trial shift)\b(?![^.?!]{0,40}\b${anyOf(words.publications)}\b)`,
    ],
    [/\b(?:interested in|open to|consider|like) (?=an? )/g, raw`${OPENING} (?:with us|(?:on|in|at|with) (?:my|our))\b`],
  ] as const
).map(([opening, rest]) => [opening, new RegExp(rest, "y")] as const);

const SUPPOSED = new RegExp(
  raw`\b(?:${anyOf(words.supposing)}|not (?:that|saying|like)|(?<!to )say|(?<!\b(?:i|we) )think)(?: that)?,? $`,
);

/** Whether the visitor says, of themselves or their employer, that they are hiring. */
export function saysHiring(message: string): boolean {
  const folded = foldText(message).replace(/\s+/g, " ");
  const text = RESTORED.reduce(
    (said, [pattern, replacement]) => (mayMatch(pattern, said) ? said.replace(pattern, replacement) : said),
    folded,
  );
  const follows = (hit: RegExpExecArray, pattern: RegExp): boolean => {
    pattern.lastIndex = hit.index + hit[0].length;
    return compiled(pattern).test(text);
  };
  const speakers = matches(text, SPEAKER).filter(({ index }) => !SUPPOSED.test(textBefore(text, index)));
  return (
    speakers.some((speaker) => PREDICATES.some((parts) => parts.every((part) => follows(speaker, part)))) ||
    ASIDES.some(([opening, rest]) => matches(text, opening).some((hit) => follows(hit, rest)))
  );
}
