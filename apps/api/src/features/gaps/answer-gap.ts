import { setTimeout as delay } from "node:timers/promises";
import type { Gap, GapAnswer, GapResult, GapTrial } from "@pats/client/contract";
import { asksWillingness, readQuestion } from "@pats/core/question";
import type { Addition, Site } from "@pats/core/site";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { ANSWERS_FOLDER, answerText } from "../../platform/site/paths.ts";
import { askAgain, NO_MODELS } from "../turn/ask-again.ts";
import { serverPanel } from "../turn/server-panel.ts";
import { closerOf } from "./close-answered-gaps.ts";
import { passagesOf, publishedAnswer } from "./documents.ts";
import { readGap, readWordings } from "./read-gaps.ts";
import { screenAnswer } from "./screen-answer.ts";
import { toStatus, updateGaps } from "./set-status.ts";

/** How long publishing waits to say which other gaps closed. On a long list the rest close afterwards. */
const PATIENCE_MS = 2000;

const UNTRIED = { reply: null, blocks: [], outcome: null, modelsSkipped: null, answered: false, stillOpen: [] };

async function readAnswerable(app: App, id: string): Promise<Gap> {
  const gap = await readGap(app, id);
  if (gap.status === "boundary") throw new Refusal("bad-input", "This gap is a boundary. Reopen it first.");
  return gap;
}

const BARE_VERDICT = /^(?:yes|no|yep|nope|sure|absolutely|definitely|of course)\b/i;

/** Under the heading "Erlang", a yes to "Would she learn Erlang?" would be read as experience of it. */
function screenFor(app: App, gap: Gap, answer: GapAnswer): ReturnType<typeof screenAnswer> {
  const isWilling = (text: string): boolean => readQuestion(text, app.site.current.config.owner).some(asksWillingness);
  if (!BARE_VERDICT.test(answer.text) || !isWilling(gap.question) || isWilling(answer.heading))
    return screenAnswer(app, answer);
  const reason = 'A yes or no under this heading could be read as what you have done. Start the heading "Would you".';
  return Promise.resolve({ withheld: [{ text: answer.heading, reason }] });
}

/** With no model, a wording finds the answer only if the search can tell that it is the same question. */
async function unansweredWordings(app: App, site: Site, gap: Gap): Promise<string[]> {
  if (app.providers.length > 0) return [];
  const open = [];
  for (const { question } of await readWordings(app, gap.id))
    if ((await askAgain(NO_MODELS, site, question)).outcome !== "full") open.push(question);
  return open;
}

async function tryGap(app: App, site: Site, gap: Gap, own?: Addition): Promise<GapTrial & { usesOwn: boolean }> {
  // The site may be a preview, whose answers must not displace those kept for the live one.
  const { evidence, ...trial } = await askAgain({ ...serverPanel(app), kept: undefined }, site, gap.question);
  const usesOwn = own !== undefined && passagesOf(own, site).some((id) => evidence.includes(id));
  // The notes answered a flagged question before, so only a reply from the owner's new answer is any better.
  const answered = trial.outcome === "full" && (usesOwn || !gap.flag);
  return {
    ...trial,
    withheld: [],
    answered,
    usesOwn,
    stillOpen: answered ? await unansweredWordings(app, site, gap) : [],
  };
}

export async function previewAnswer(app: App, answer: GapAnswer): Promise<GapTrial> {
  const gap = await readAnswerable(app, answer.id);
  const screened = await screenFor(app, gap, answer);
  if ("withheld" in screened) return { ...screened, ...UNTRIED, question: gap.question };
  const { usesOwn, ...tried } = await tryGap(app, screened.site, gap, {
    question: answer.heading,
    answer: answer.text,
  });
  return tried;
}

/** Asks the gap's question of the live site. A search that misses while the models are away reopens nothing. */
export async function recheckGap(app: App, id: string): Promise<GapResult> {
  await app.site.refresh();
  const gap = await readAnswerable(app, id);
  const { usesOwn, ...tried } = await tryGap(app, app.site.current, gap, publishedAnswer(app.site.state, id));
  // The owner may have set it aside while a provider was answering.
  const { status } = await readAnswerable(app, id);
  const isMissed = !tried.modelsSkipped && (tried.outcome === "partial" || tried.outcome === "none");
  if (tried.answered)
    await updateGaps(app, [gap], { ...toStatus(app, "answered"), closedBy: usesOwn ? ANSWERS_FOLDER + id : null });
  else if (isMissed && status === "answered") await updateGaps(app, [gap], toStatus(app, "open"));
  return { ...tried, gap: await readGap(app, id) };
}

export async function publishAnswer(
  app: App,
  answer: GapAnswer,
): Promise<GapResult & { published: boolean; alsoClosed: number }> {
  const gap = await readAnswerable(app, answer.id);
  const screened = await screenFor(app, gap, answer);
  if ("withheld" in screened)
    return { ...screened, ...UNTRIED, question: gap.question, gap, published: false, alsoClosed: 0 };
  const { id, heading, text } = answer;
  const path = ANSWERS_FOLDER + id;
  // As a draft it keeps a starter's record alive until the document exists, and survives a failed save.
  await updateGaps(app, [gap], { draftHeading: heading, draftText: text });
  await app.site.save([{ path, text: answerText({ question: heading, answer: text }) }], "Published an answer");
  await updateGaps(app, [gap], { draftHeading: null, draftText: null });

  const result = await recheckGap(app, id);
  await Promise.race([closerOf(app).run(), delay(PATIENCE_MS, undefined, { ref: false })]);
  const where = { status: "answered", closedBy: path, id: { not: id } };
  return { ...result, published: true, alsoClosed: await app.db.prisma.gap.count({ where }) };
}
