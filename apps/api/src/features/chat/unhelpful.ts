import type { App } from "../../platform/app.ts";
import { hashToken } from "../../platform/hash-token.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { storable } from "../../platform/storage/storable.ts";
import { allowed } from "../limits/allowance.ts";
import { readMessage } from "../turn/read-message.ts";
import type { TurnMemory } from "../turn/types.ts";

/** `chat.unhelpful`: marks the turn, and puts its question on the owner's list if a note could answer it. */
export async function markUnhelpful(app: App, conversation: string, requestId: string, ip: string): Promise<void> {
  const { prisma } = app.db;
  const turn = await prisma.turn.findFirst({
    where: { requestId: storable(requestId), conversation: { tokenHash: hashToken(conversation) } },
    include: { gapAsks: { select: { id: true } } },
  });
  if (!turn) throw new Refusal("not-found", "That reply is no longer stored.");
  if (turn.unhelpful) return;

  const { id, conversationId, coverage, gapAsks, memory } = turn;
  const { text, posting } = readMessage(turn.question, app.site.current);
  const isNewGap = gapAsks.length === 0 && !posting && coverage !== "declined" && coverage !== "smalltalk";
  // The remembered question leaves out any part that was declined.
  const question = (memory as unknown as TurnMemory).exchange?.question ?? text;
  const gaps = await allowed(
    app,
    ip,
    "gaps",
    isNewGap ? [{ turnId: id, conversationId, createdAt: app.now(), question }] : [],
  );
  await prisma.$transaction(async (tx) => {
    const { count } = await tx.turn.updateMany({ where: { id, unhelpful: false }, data: { unhelpful: true } });
    if (count > 0) await tx.gapAsk.createMany({ data: [...gaps] });
  });
}
