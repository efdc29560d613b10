import { withSubject } from "@pats/core/answerer";
import { asksForVerdict, findingOf, followNotes } from "@pats/core/posting";
import { composeReply } from "@pats/core/reply";
import { screenMessage } from "@pats/core/screen";
import type { Site } from "@pats/core/site";
import { type Dials, type Finding, type Posting, replyAsText } from "@pats/core/turn";
import { utcDay } from "../../platform/storage/period.ts";
import { comparePosting } from "./compare-posting.ts";
import { type Consulted, consult, unpaid } from "./consult.ts";
import type { Inquiry } from "./inquiry.ts";
import { exchangeOf, historyFor } from "./memory.ts";
import type { Panel } from "./panel.ts";
import type { Message } from "./read-message.ts";
import type { Turn, TurnMemory } from "./types.ts";

export interface TurnInput {
  readonly site: Site;
  readonly message: Message;
  readonly dials: Dials;
  /** The conversation so far, oldest first. */
  readonly earlier: readonly TurnMemory[];
  /** Chooses among the voice lines. */
  readonly seed: number;
}

function gapsOf(finding: Finding, { site, ...asked }: Inquiry): string[] {
  if (!("statements" in finding) || finding.outcome === "full") return [];
  return [withSubject({ ...asked, manifest: site.manifest, owner: site.config.owner })];
}

/** What a gap is grouped by. A search that found nothing lists every name in the question, which says too little. */
function lackingIn(finding: Finding): readonly string[] {
  if (!("missing" in finding)) return [];
  if (finding.subject) return [finding.subject];
  return finding.byModel || finding.outcome === "partial" ? finding.missing : [];
}

/** What the notes say to a posting, to a question about how the owner compares with the last one, or to any other. */
async function lookUp(panel: Panel, inquiry: Inquiry, { message, earlier }: TurnInput): Promise<Consulted> {
  const { site, question, today } = inquiry;
  if (message.posting) return comparePosting(panel, inquiry, message.posting);
  const compared = earlier.findLast(({ comparison }) => comparison)?.comparison;
  if (!compared || !asksForVerdict(question, site.config.owner)) return consult(panel, inquiry);
  return unpaid(findingOf(followNotes(compared, site.manifest, today), true));
}

/** A posting as later turns remember it, without the employer's talk of itself. */
const askedIn = ({ role, requirements }: Posting): string =>
  `Compare with this job${role && `, ${role}`}: ${requirements.map(({ text }) => text).join("; ")}`;

/** From a message to its reply. It stores no turn and mails nobody. */
export async function takeTurn(panel: Panel, input: TurnInput): Promise<Turn> {
  const { site, message, dials, earlier, seed } = input;
  const { config, manifest, policy } = site;
  const { posting } = message;
  const detailsLeft = Boolean(message.lead?.contacts.length);

  // A posting's pay and right-to-work lines are already left out of its requirements.
  const screening = screenMessage(posting ? posting.alsoAsked : message.text, {
    owner: config.owner,
    policy,
    manifest,
    previousBoundary: earlier.at(-1)?.boundary,
  });
  const { boundary, topic, smallTalk } = screening;
  const question = posting ? askedIn(posting) : screening.question;
  const screened: Finding = boundary
    ? { outcome: "declined" }
    : { outcome: "smalltalk", kind: detailsLeft ? "details-left" : (smallTalk ?? "other") };

  const today = utcDay(panel.now?.() ?? new Date());
  const inquiry = { site, question, history: historyFor(site, message.text, earlier), dials, today };
  const { finding, ...round } = question ? await lookUp(panel, inquiry, input) : unpaid(screened);

  const seemsToBeHiring = posting !== undefined || smallTalk === "meet" || topic === "pay";
  const offerToPassOn = seemsToBeHiring && !detailsLeft && !earlier.some(({ addressDealtWith }) => addressDealtWith);
  const composed = composeReply(finding, {
    site,
    dials,
    question: question || message.text,
    declinedPart: boundary && question !== "",
    unansweredPart: posting !== undefined && screening.question !== "",
    detailsLeft,
    offerToPassOn,
    usedLines: earlier.flatMap((memory) => memory.lines),
    seed,
  });

  const { reply, lines } = composed;
  const memory = {
    lines,
    boundary: topic,
    exchange: exchangeOf(question, finding, composed),
    ...(posting && "comparison" in finding && { comparison: finding.comparison }),
    ...((offerToPassOn || detailsLeft) && { addressDealtWith: true }),
  };
  const gaps = gapsOf(finding, inquiry);
  return {
    ...round,
    reply: { ...reply, answer: replyAsText(reply.answer) },
    blocks: reply.answer,
    outcome: finding.outcome,
    memory,
    gaps,
    // What a follow-up lacks, such as "cost", is no subject without the heading that it follows.
    missing: gaps[0] === question ? lackingIn(finding) : [],
  };
}
