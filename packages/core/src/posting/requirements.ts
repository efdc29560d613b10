import { findPay } from "../contact/index.ts";
import type { ScreenContext } from "../screen/index.ts";
import { hasNegation, splitSentences, tokensOf } from "../text/index.ts";
import type { Asked, Priority } from "../turn/index.ts";
import { isAside, withoutBoundaries } from "./asides.ts";
import type { Line } from "./lines.ts";
import { echoable } from "./markup.ts";
import type { Part } from "./parts.ts";
import { splitDemands, splitList } from "./split-list.ts";
import { addressesApplicant, demands, has, isPerk, namesWork, opensWith } from "./wording.ts";

/** Which of a part's lines its heading vouches for. Any other line has to ask for something in its own words. */
type Trust = "lines" | "bullets" | "none";

const ASKS_APPLICANT = /^(?:do|are|have|can) you\b(?!.*\b(?:tell|me|this)\b)/i;
const DESCRIBES_JOB = /^(?:the|it|this) .{0,80}\b(?:is|are)\b/i;

export const wants = ({ section }: Part): boolean => section === "asks" || section === "duties";

function asks(sentence: string, vouched: boolean, { section, heading }: Part): boolean {
  if (sentence.endsWith("?")) return vouched && ASKS_APPLICANT.test(sentence);
  // A posting may carry on after its benefits with no new heading.
  if (section === "other")
    return (has("plainDemand", sentence) || opensWith("plainOpening", sentence)) && !hasNegation(tokensOf(heading));
  return (vouched && !DESCRIBES_JOB.test(sentence)) || demands(sentence) || addressesApplicant(sentence);
}

/** Whether a part is a list in one sentence: "Skills: X, Y and Z". */
function isInlineList({ section, heading, lines }: Part): boolean {
  const isRemark = ({ text, mark }: Line): boolean => mark === "" && (text.endsWith("?") || !demands(text));
  const introduced = section === "asks" || (heading.endsWith(":") && has("introduces", heading));
  return introduced && lines.length < 4 && lines.slice(1).every(isRemark);
}

/** A bullet is one requirement, however many sentences it has. Prose may have several to a sentence. */
function askedIn(line: Line, vouched: boolean, part: Part, context: ScreenContext): string[] {
  const found = splitSentences(line.text).flatMap((sentence, index) => {
    if (line.mark) return asks(sentence, vouched || namesWork(line.text), part) ? sentence : [];
    const demanded = splitDemands(sentence);
    const listed = index === 0 && line === part.lines[0] && isInlineList(part) && !demanded[1];
    const items = listed && !addressesApplicant(sentence) ? splitList(sentence) : demanded;
    return !has("boilerplate", sentence) && asks(sentence, vouched || (listed && items.length > 2), part) ? items : [];
  });
  const kept = found.flatMap((item) => (isAside(item, context) ? [] : withoutBoundaries(item, context)));
  return (line.mark ? [kept.join(" ")] : kept).map(echoable).filter((text) => /\p{L}/u.test(text));
}

/** The lines of a list whose bullets were lost in the copying, as they are from most job boards. */
function unmarkedItems({ section, lines }: Part, trust: Trust): Line[] {
  if (trust === "none" || lines.some(({ mark }) => mark !== "")) return [];
  if (trust === "lines") return lines;
  const unpunctuated = lines.filter(({ text }) => !/[.!?]$/.test(text));
  const first = unpunctuated.findIndex(({ text }) => demands(text) || (section === "role" && namesWork(text)));
  return first < 0 ? [] : unpunctuated.slice(first);
}

/** A heading that gives nothing away is judged by its lines, and failing that is taken for a subheading. */
function trustIn(part: Part, above: Trust): Trust {
  const { section, heading, lines } = part;
  if (wants(part)) return "lines";
  const share = (test: (text: string) => unknown): number =>
    lines.filter(({ text }) => test(text)).length / lines.length;
  if (section === "other" || (heading && !section && share(findPay) > 0) || share(isPerk) >= 1 / 3) return "none";
  const asked = share((text) => namesWork(text) || demands(text) || addressesApplicant(text));
  return section === "role" || (above === "none" && heading && asked >= 1 / 2) ? "bullets" : above;
}

function priorityOf(text: string, { section, heading }: Part): Priority {
  // "Excel, Power BI a plus" still asks for Excel.
  const isOptional = (said: string): boolean => has("optional", said.replace(/[,;(].*/, "")) && !has("insists", said);
  if (isOptional(text) || isOptional(heading) || /^bonus\W*$/i.test(heading)) return "nice";
  return section === "duties" && !has("insists", text) ? "duty" : "must";
}

/** What the parts ask of a person, in their order. */
export function findRequirements(parts: readonly Part[], context: ScreenContext): Asked[] {
  let above = parts[0] as Part;
  let trustAbove: Trust = parts.some(wants) ? "none" : "bullets";
  return parts.flatMap((part) => {
    const trust = trustIn(part, trustAbove);
    if (part.section) [above, trustAbove] = [part, trust];
    const unmarked = new Set(unmarkedItems(part, trust));
    return part.lines
      .flatMap((line) => askedIn(line, line.mark ? trust !== "none" : unmarked.has(line), part, context))
      .map((text) => ({ text, priority: priorityOf(text, above) }));
  });
}
