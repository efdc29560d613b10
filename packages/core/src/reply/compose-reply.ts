import type { Shown } from "../adjudicator/verdict.ts";
import type { Finding, Reply, SmallTalk } from "../turn/types.ts";
import { asText } from "./as-text.ts";
import type { ReplyContext } from "./context.ts";
import { type Answered, fitLength } from "./fit-length.ts";
import { ASK_SEPARATELY, DETAILS_SAVED, refusalSentence, UNAVAILABLE } from "./fixed-lines.ts";
import { bareLeadIn, layOutEvidence } from "./lay-out-evidence.ts";
import { layOutPosting } from "./lay-out-posting.ts";
import { mergeRepeats } from "./merge-repeats.ts";
import { createSources, type Sources } from "./sources.ts";
import { withAfterwords } from "./with-afterwords.ts";
import { createWording, type Wording } from "./wording.ts";

export interface Composed {
  readonly reply: Reply;
  /** The verified text that was shown, without voice lines or the visitor's own. */
  readonly said: string;
  /** The ids of the passages shown, in order. */
  readonly evidence: string[];
  /** The keys of the voice lines used. */
  readonly lines: string[];
}

type Paragraph = string | undefined;

/** A reply before the lines that any outcome may gain. */
interface Body {
  readonly coverage: Reply["coverage"];
  readonly paragraphs: readonly Paragraph[];
  readonly shown?: readonly Shown[];
  /** What leads into the refusal sentence. */
  readonly bridge?: Paragraph;
}

function answerBody(finding: Answered, context: ReplyContext, sources: Sources, say: Wording): Body {
  const shown = withAfterwords(mergeRepeats(fitLength(finding, context, sources), sources), context);
  if (shown.length === 0) return gapBody(say);
  const beside = shown.map(({ text, evidence }) => `${evidence.map(sources.label)} ${text}`).join(" ");
  const leadIn = context.dials.conciseness === 100 ? bareLeadIn : (heading: string) => say.leadIn(heading, beside);
  const paragraphs = layOutEvidence(shown, sources, leadIn);
  if (finding.outcome === "full") return { coverage: "full", shown, paragraphs: [...paragraphs, say.aside(beside)] };
  return {
    coverage: "partial",
    shown,
    paragraphs: [...paragraphs, say.joke("partial", beside)],
    bridge: say.plain("partial", beside),
  };
}

const gapBody = (say: Wording): Body => ({ coverage: "none", paragraphs: [say.joke("gap") ?? say.plain("gap")] });

function smallTalk(kind: SmallTalk, context: ReplyContext, say: Wording): Paragraph[] {
  const { owner } = context.config;
  // A street address or a doubtful number makes no lead, so nothing was saved.
  if (kind === "details-left") return context.detailsLeft ? [] : smallTalk("reach-owner", context, say);
  if (kind === "meet" || kind === "resume") return smallTalk("reach-owner", context, say);
  if (kind !== "reach-owner") return [say.plain(kind), say.joke(kind)];
  const links = owner.links.map(
    ({ label, url }) => `${asText(label)}: ${new URL(url).href.replace(/\[(\d+)\]/g, "%5B$1%5D")}`,
  );
  return [[say.plain(kind), `Email: ${owner.email}`, ...links].join("\n"), say.joke(kind)];
}

function bodyOf(finding: Finding, context: ReplyContext, sources: Sources, say: Wording): Body {
  switch (finding.outcome) {
    case "full":
    case "partial":
      return "requirements" in finding
        ? { coverage: finding.outcome, ...layOutPosting(finding.requirements, finding.unread ?? 0, context, sources) }
        : answerBody(finding, context, sources, say);
    case "none":
      return gapBody(say);
    case "declined":
      return { coverage: "declined", paragraphs: [say.plain("decline"), say.joke("decline")] };
    case "smalltalk":
      return { coverage: "smalltalk", paragraphs: smallTalk(finding.kind, context, say) };
    case "blocked":
    case "timeout":
      return { coverage: "unavailable", paragraphs: [UNAVAILABLE[finding.outcome]] };
  }
}

/** Puts a finding into words: the answer first, then any notices, and the refusal sentence last if it is a gap. */
export function composeReply(finding: Finding, context: ReplyContext): Composed {
  const { config, manifest, origin, declinedPart, unansweredPart, detailsLeft } = context;
  const sources = createSources(manifest, config.owner, origin);
  const say = createWording(context);
  const { coverage, paragraphs, shown = [], bridge } = bodyOf(finding, context, sources, say);

  const alsoDeclines = declinedPart && coverage !== "declined" && coverage !== "unavailable";
  const isGap = coverage === "none" || coverage === "partial";
  const answer = [
    ...paragraphs,
    unansweredPart && coverage !== "unavailable" && ASK_SEPARATELY,
    alsoDeclines && say.plain("decline-part"),
    detailsLeft && say.fill(DETAILS_SAVED),
    isGap && [bridge, refusalSentence(config.owner)].filter(Boolean).join("\n"),
  ];
  return {
    reply: { answer: answer.filter(Boolean).join("\n\n"), coverage, citations: sources.citations() },
    said: [...new Set(shown.map(({ text }) => text))].join(" "),
    evidence: sources.ids,
    lines: say.keys,
  };
}
