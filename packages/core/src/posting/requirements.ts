import { findPay } from "../contact/index.ts";
import type { ScreenContext } from "../screen/index.ts";
import { isMatch, splitSentences } from "../text/index.ts";
import type { Block } from "./blocks.ts";
import type { Line } from "./lines.ts";
import { splitDemands, splitList } from "./split-list.ts";
import { demands, isAside, isPerk, namesWork, withoutBoundaries } from "./statements.ts";
import { ADDRESSES_APPLICANT, BOILERPLATE, INTRODUCES_POSTING } from "./wording.ts";

/** Which of a block's lines its heading vouches for. Any other line has to ask for something in its own words. */
type Trust = "lines" | "bullets" | "none";

const ASKS_APPLICANT = /^(?:do|are|have|can) you\b(?!.*\b(?:tell|me|this)\b)/i;
/** Wording plain enough to count even among the benefits, where a posting may carry on with no new heading. */
const PLAIN_DEMAND =
  /^\d+\+ years|^(?:\w+ )?(?:experience|knowledge) (?:in|of|with)\b|\b(?:must have|you(?:'ll| will)? need|ideal candidate|some(?:one|body) (?:with|who))\b/i;
const DESCRIBES_JOB = /^(?:the|it|this) .{0,80}\b(?:is|are)\b/i;

function asks(sentence: string, vouched: boolean, { section, heading }: Block): boolean {
  if (sentence.endsWith("?")) return vouched && ASKS_APPLICANT.test(sentence);
  if (section === "other") return PLAIN_DEMAND.test(sentence) && !/(?:\bnot|n't)\b/i.test(heading);
  return (vouched && !DESCRIBES_JOB.test(sentence)) || demands(sentence) || isMatch(ADDRESSES_APPLICANT, sentence);
}

/** A bullet is one requirement, however many sentences it has. */
function fromBullet(text: string, vouched: boolean, block: Block, context: ScreenContext): string[] {
  const listed = vouched || namesWork(text);
  const kept = splitSentences(text)
    .filter((sentence) => asks(sentence, listed, block) && !isAside(sentence, context))
    .flatMap((sentence) => withoutBoundaries(sentence, context));
  return kept.length > 0 ? [kept.join(" ")] : [];
}

function fromProse(text: string, vouched: boolean, block: Block, context: ScreenContext): string[] {
  return splitSentences(text)
    .flatMap((sentence, index) => {
      if (isMatch(BOILERPLATE, sentence)) return [];
      const demanded = splitDemands(sentence);
      // "Skills: X, Y and Z" is a list too.
      const listed = index === 0 && text === block.lines[0]?.text && isInlineList(block) && !demanded[1];
      const items = listed && !isMatch(ADDRESSES_APPLICANT, sentence) ? splitList(sentence) : demanded;
      return asks(sentence, vouched || (listed && items.length > 2), block) ? items : [];
    })
    .filter((item) => !isAside(item, context))
    .flatMap((item) => withoutBoundaries(item, context));
}

function isInlineList({ section, heading, lines }: Block): boolean {
  const introduced = section === "asks" || (isMatch(INTRODUCES_POSTING, heading) && heading.endsWith(":"));
  return (
    introduced &&
    lines.slice(1).every(({ text, mark }) => mark === "" && (text.endsWith("?") || !demands(text))) &&
    lines.length < 4
  );
}

/** The lines of a list whose bullets were lost in the copying, as they are from most job boards. */
function unmarkedItems({ section, lines }: Block, trust: Trust): Set<Line> {
  if (trust === "none" || lines.some(({ mark }) => mark !== "")) return new Set();
  if (trust === "lines") return new Set(lines);
  const unpunctuated = lines.filter(({ text }) => !/[.!?]$/.test(text));
  const first = unpunctuated.findIndex(({ text }) => demands(text) || (section === "role" && namesWork(text)));
  return new Set(first < 0 ? [] : unpunctuated.slice(first));
}

const wants = ({ section }: Block): boolean => section === "asks" || section === "duties";

/** A heading that gives nothing away is judged by its lines, and failing that is taken for a subheading. */
function trustIn(block: Block, above: Trust): Trust {
  if (wants(block)) return "lines";
  const share = (test: (text: string) => boolean): number =>
    block.lines.filter(({ text }) => test(text)).length / block.lines.length;
  const statesPay = block.heading !== "" && !block.section && share((text) => findPay(text) !== undefined) > 0;
  if (block.section === "other" || statesPay || share(isPerk) >= 1 / 3) return "none";
  if (block.section === "role") return "bullets";
  const asked = share((text) => namesWork(text) || demands(text) || isMatch(ADDRESSES_APPLICANT, text));
  return above === "none" && block.heading !== "" && asked >= 1 / 2 ? "bullets" : above;
}

/** What the blocks ask of a person, in their order. */
export function findRequirements(blocks: readonly Block[], context: ScreenContext): string[] {
  let above: Trust = blocks.some(wants) ? "none" : "bullets";
  return blocks.flatMap((block) => {
    const trust = trustIn(block, above);
    if (block.section) above = trust;
    const unmarked = unmarkedItems(block, trust);
    return block.lines.flatMap((line) =>
      line.mark === ""
        ? fromProse(line.text, unmarked.has(line), block, context)
        : fromBullet(line.text, trust !== "none", block, context),
    );
  });
}
