import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { readAsked } from "../turn/read-asked.ts";
import { askCheck } from "./ask-checks.ts";
import { inUse } from "./read-checks.ts";

const MOST_KEPT = 100;
const LONGEST_QUESTION = 500;

/** Keeps a turn's question, and asks it at once, so that its first result is from today's notes. */
export async function keepCheck(app: App, turnId: string): Promise<void> {
  const asked = await readAsked(app, turnId);
  if (!asked || asked.question.length > LONGEST_QUESTION)
    throw new Refusal("bad-input", `Only a question of up to ${LONGEST_QUESTION} characters can be kept as a check.`);
  const { question, conversationId } = asked;
  // Under the lock, so that the visitor is not erased in between.
  const { id } = await exclusively(app.db, "console", async (tx) => {
    const turn = await tx.turn.findUniqueOrThrow({ where: { id: turnId }, select: { createdAt: true } });
    if ((await tx.check.count({ where: { kept: true, question: { not: question } } })) >= MOST_KEPT)
      throw new Refusal("bad-input", `You have ${MOST_KEPT} checks, which is the limit. Remove one first.`);
    const update = { kept: true, turnId, conversationId };
    const first = { outcome: asked.outcome, answeredAt: asked.outcome === "full" ? turn.createdAt : null };
    return tx.check.upsert({ where: { question }, create: { question, basis: "", ...first, ...update }, update });
  });
  await askCheck(app, id);
}

/** A question that is also a suggested prompt goes on being asked as one. */
export async function removeCheck(app: App, id: number): Promise<void> {
  const { check } = app.db.prisma;
  await check.updateMany({ where: { id }, data: { kept: false, turnId: null, conversationId: null } });
  await check.deleteMany({ where: { id, NOT: inUse(app.site.current) } });
}
