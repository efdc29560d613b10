import { type Inquiry, withSubject } from "@pats/core/answerer";
import { passageById } from "@pats/core/notes";
import { REMEMBERED_EXCHANGES } from "@pats/core/prompt";
import { composeReply } from "@pats/core/reply";
import { screenMessage } from "@pats/core/screen";
import type { Site } from "@pats/core/site";
import type { Dials, Exchange, Finding } from "@pats/core/turn";
import { consult, type Panel } from "./consult.ts";
import type { Message } from "./read-message.ts";
import type { Turn, TurnMemory } from "./types.ts";

const REMEMBERED_CHARACTERS = 500;

export interface TurnInput {
  readonly site: Site;
  readonly message: Message;
  readonly dials: Dials;
  /** The conversation so far, oldest first. */
  readonly earlier: readonly TurnMemory[];
  /** Chooses among the voice lines. */
  readonly seed: number;
}

/** A suggested prompt stands alone wherever it is asked, so it can be answered from the cache. */
function historyFor({ site, message, earlier }: TurnInput): Exchange[] {
  if (site.config.prompts.some(({ questions }) => questions.includes(message.text))) return [];
  // What the owner has since taken out of the notes is not sent to a provider again.
  const stillStands = ({ evidence }: Exchange): boolean => evidence.every((id) => passageById(site.manifest, id));
  return earlier
    .flatMap(({ exchange }) => exchange ?? [])
    .slice(-REMEMBERED_EXCHANGES)
    .map((exchange) => (stillStands(exchange) ? exchange : { ...exchange, said: "", evidence: [] }));
}

function gapsOf(finding: Finding, inquiry: Inquiry): string[] {
  if (finding.outcome !== "partial" && finding.outcome !== "none") return [];
  if (!("requirements" in finding)) return [withSubject(inquiry)];
  return finding.requirements.filter(({ coverage }) => coverage !== "full").map(({ text }) => text);
}

/** From a message to its reply. It stores nothing and mails nobody. */
export async function takeTurn(panel: Panel, input: TurnInput): Promise<Turn> {
  const { site, message, dials, earlier, seed } = input;
  const { config, manifest, policy, voice } = site;
  const { posting } = message;
  const detailsLeft = Boolean(message.lead?.contacts.length);

  // A posting's pay and right-to-work lines are already left out of its requirements.
  const screening = screenMessage(posting ? posting.alsoAsked : message.text, {
    owner: config.owner,
    policy,
    manifest,
  });
  const { boundary, smallTalk } = screening;
  const question = posting ? message.text : screening.question;
  const screened: Finding = boundary
    ? { outcome: "declined" }
    : { outcome: "smalltalk", kind: detailsLeft ? "details-left" : (smallTalk ?? "other") };

  const history = historyFor(input);
  const { finding, attempts, cached } = question
    ? await consult(panel, { site, question, posting, history, conciseness: dials.conciseness })
    : { finding: screened, attempts: [], cached: false };

  const { reply, said, evidence, lines } = composeReply(finding, {
    config,
    manifest,
    voice,
    dials,
    question: question || message.text,
    declinedPart: boundary && question !== "",
    unansweredPart: posting !== undefined && screening.question !== "",
    detailsLeft,
    usedLines: earlier.flatMap((memory) => memory.lines),
    seed,
    origin: config.publicUrl ?? "",
  });

  const answered = ["full", "partial", "none"].includes(finding.outcome);
  const exchange = { question: question.slice(0, REMEMBERED_CHARACTERS).toWellFormed(), said, evidence };
  const memory = answered ? { exchange, lines } : { lines };
  const costUsd = attempts.reduce((sum, attempt) => sum + attempt.costUsd, 0);
  return {
    reply,
    outcome: finding.outcome,
    memory,
    attempts,
    cached,
    costUsd,
    gaps: gapsOf(finding, { manifest, owner: config.owner, question, history }),
  };
}
