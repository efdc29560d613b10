import type { App } from "../../platform/app.ts";
import { hashToken } from "../../platform/hash-token.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { storable } from "../../platform/storage/storable.ts";
import { allowed } from "../limits/allowance.ts";
import { readAsked } from "../turn/read-asked.ts";

/** `chat.unhelpful`: marks the turn, and puts its question on the owner's list if a note could answer it. */
export async function markUnhelpful(app: App, conversation: string, requestId: string, ip: string): Promise<void> {
  const { prisma } = app.db;
  const turn = await prisma.turn.findFirst({
    where: { requestId: storable(requestId), conversation: { tokenHash: hashToken(conversation) } },
    include: { gapAsks: { select: { id: true } } },
  });
  if (!turn) throw new Refusal("not-found", "That reply is no longer stored.");
  if (turn.unhelpful) return;

  const { id, conversationId, coverage, gapAsks } = turn;
  const isNewGap = gapAsks.length === 0 && coverage !== "declined" && coverage !== "smalltalk";
  const question = isNewGap ? (await readAsked(app, id))?.question : undefined;
  const asks = question ? [{ turnId: id, conversationId, createdAt: app.now(), question, flag: "unhelpful" }] : [];
  const gaps = await allowed(app, ip, "gaps", asks);
  await prisma.$transaction(async (tx) => {
    const { count } = await tx.turn.updateMany({ where: { id, unhelpful: false }, data: { unhelpful: true } });
    if (count > 0) await tx.gapAsk.createMany({ data: [...gaps] });
  });
}
