import type { Gap, GapAnswer, GapTrial } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import type { Turn } from "../turn/types.ts";
import { askAgain } from "./ask-again.ts";
import { changeGap, toStatus } from "./change-gap.ts";
import { readGap } from "./read-gaps.ts";
import { screenAnswer } from "./screen-answer.ts";

type GapResult = GapTrial & { readonly gap: Gap };

function trialOf({ question }: Gap, { reply, outcome }: Turn): GapTrial {
  return { withheld: [], question, reply, answered: outcome === "full" };
}

async function readAnswerable(app: App, id: string): Promise<Gap> {
  const gap = await readGap(app, id);
  if (gap.status === "boundary") throw new Refusal("bad-input", "This question is declined. Undo its boundary first.");
  return gap;
}

export async function previewAnswer(app: App, answer: GapAnswer): Promise<GapTrial> {
  const gap = await readAnswerable(app, answer.id);
  const screened = await screenAnswer(app, answer);
  if ("withheld" in screened) return { ...screened, question: gap.question, reply: null, answered: false };
  return trialOf(gap, await askAgain(app, screened.site, gap.question));
}

/** Asks the gap's question of the live site. An outage shows nothing about the notes, so it changes nothing. */
export async function recheckGap(app: App, id: string): Promise<GapResult> {
  await app.site.refresh();
  const gap = await readAnswerable(app, id);
  const turn = await askAgain(app, app.site.current, gap.question);
  // The owner may have set it aside while a provider was answering.
  const { status } = await readAnswerable(app, id);
  if (turn.outcome === "full") await changeGap(app, gap, toStatus(app, gap, "answered"));
  else if (turn.gaps.length > 0 && status === "answered") await changeGap(app, gap, toStatus(app, gap, "open"));
  return { ...trialOf(gap, turn), gap: await readGap(app, id) };
}

export async function publishAnswer(app: App, answer: GapAnswer): Promise<GapResult & { published: boolean }> {
  const gap = await readAnswerable(app, answer.id);
  const screened = await screenAnswer(app, answer);
  if ("withheld" in screened) {
    return { ...screened, question: gap.question, reply: null, answered: false, gap, published: false };
  }
  await changeGap(app, gap, { heading: answer.heading, answer: answer.text, publishedAt: app.now() });
  return { ...(await recheckGap(app, gap.id)), published: true };
}
