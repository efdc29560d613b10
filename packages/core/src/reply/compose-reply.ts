import { type Block, type BlockReply, type Finding, type Found, missingSentence } from "../turn/index.ts";
import { isSolemn } from "../voice/index.ts";
import { ASK_SEPARATELY, DETAILS_SAVED, REFUSAL, UNAVAILABLE } from "./fixed-lines.ts";
import { postingBlocks } from "./posting-reply.ts";
import { quotationBlocks } from "./quotations.ts";
import { createLines, type Lines, type ReplyContext } from "./reply-context.ts";
import { contactBlock, smallTalkBlocks } from "./small-talk.ts";
import { createSources, type Sources } from "./sources.ts";

export interface Composed {
  readonly reply: BlockReply;
  /** What was shown about the owner, without voice lines or the visitor's own text. */
  readonly said: string;
  /** The ids of the passages cited, in order, but for those only offered as related. */
  readonly evidence: readonly string[];
  /** The keys of the voice lines used. */
  readonly lines: string[];
}

/** At the default humor a joke is rare. */
const RARE_JOKE_EVERY = 8;

const saidIn = ({ statements, quotes }: Found, sources: Sources): string =>
  [...statements, ...quotes.map(({ passage }) => sources.passage(passage))].map(({ text }) => text).join(" ");

function foundBlocks(found: Found, context: ReplyContext, sources: Sources, lines: Lines): Block[] {
  const { outcome, statements, quotes, layout = "prose", aside, missing } = found;
  const { dials, seed, question } = context;
  const said = saidIn(found, sources);
  const sentences = statements.map(({ text, evidence }) => ({ text, citations: evidence.map(sources.cite) }));
  const intro = (): string =>
    (dials.conciseness === 100 ? "Under {heading}:" : lines.plain("answer", said))
      .replace(/ ?\{heading\}:$|:$/, "")
      .replaceAll("{heading}", "this heading");
  const blocks: Block[] = sentences.length > 0 ? [{ type: "answer", layout, sentences }] : [];
  blocks.push(...quotationBlocks(quotes, sources, intro));

  if (aside && !isSolemn(`${question} ${said}`)) blocks.push({ type: "joke", text: aside });
  // A model's wording carries its own tone, so it gets no joke from the bank.
  const isWorded = found.byModel && sentences.length > 0;
  const mayJoke = !isWorded && (dials.humor > 25 || seed % RARE_JOKE_EVERY === 0);
  const slot = ({ full: "answer", partial: "partial", none: "gap" } as const)[outcome];
  if (mayJoke) blocks.push(...lines.joke(slot, said));
  // After an answer, the refusal sentence alone would seem to take it back. Before a bare one, only owners add a line.
  const needsBridge = outcome === "partial" ? missing.length === 0 : blocks.length === 0;
  const bridge = needsBridge && lines.plain(slot, said);
  return bridge ? [...blocks, { type: "line", text: bridge }] : blocks;
}

function bodyOf(finding: Finding, context: ReplyContext, sources: Sources, lines: Lines): Block[] {
  if ("statements" in finding) return foundBlocks(finding, context, sources, lines);
  if ("comparison" in finding) return postingBlocks(finding, sources);
  if (finding.outcome === "smalltalk") return smallTalkBlocks(finding.kind, context, lines);
  if (finding.outcome !== "declined") return [{ type: "unavailable", text: lines.fill(UNAVAILABLE[finding.outcome]) }];
  return [{ type: "line", text: lines.plain("decline") }, ...lines.joke("decline"), contactBlock(context, lines)];
}

/** Puts a finding into words: the answer first, then any notices, and the refusal sentence last if it is a gap. */
export function composeReply(finding: Finding, context: ReplyContext): Composed {
  const { config, manifest } = context.site;
  const sources = createSources(manifest, config.owner, config.publicUrl ?? "");
  const lines = createLines(context);
  const { outcome } = finding;
  const coverage = outcome === "blocked" || outcome === "timeout" ? "unavailable" : outcome;
  const found = "statements" in finding ? finding : undefined;

  const answer = bodyOf(finding, context, sources, lines);
  const say = (text: string): number => answer.push({ type: "line", text });
  if (context.unansweredPart && coverage !== "unavailable") say(ASK_SEPARATELY);
  if (context.declinedPart && coverage !== "declined") say(lines.plain("decline-part"));
  if (context.detailsLeft) say(lines.fill(DETAILS_SAVED));
  if (context.offerToPassOn && !answer.some(({ type }) => type === "contact"))
    answer.push(contactBlock(context, lines));
  if (coverage === "none" || coverage === "partial") {
    // A verdict has named what is missing already, but the refusal sentence still needs something to refer to.
    const open = answer[0]?.type === "summary" && answer[0].tally.find(({ look }) => look === "unknown")?.count;
    const missing = open
      ? `That leaves ${open} requirement${open > 1 ? "s" : ""} open.`
      : found && missingSentence(found.missing, found.byModel === true);
    answer.push({ type: "gap", ...(missing && { missing }), text: lines.fill(REFUSAL) });
  }
  return {
    reply: { answer, coverage, citations: sources.citations() },
    said: found ? saidIn(found, sources) : "",
    evidence: sources.ids.filter((id) => !found?.quotes.some(({ passage, related }) => related && passage === id)),
    lines: lines.keys,
  };
}
