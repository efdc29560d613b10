import type { Gap } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { readAsked } from "../turn/read-asked.ts";
import { groupAsks } from "./group-asks.ts";
import { readGap } from "./read-gaps.ts";

/** The gap in which the owner writes the right answer to a turn. A turn that left a gap has that one. */
export async function correctTurn(app: App, turnId: string): Promise<Gap> {
  const asked = await readAsked(app, turnId);
  if (!asked) throw new Refusal("bad-input", "That message asks no single question.");
  const { conversationId, question } = asked;
  await exclusively(app.db, "console", async (tx) => {
    if (await tx.gapAsk.findFirst({ where: { turnId } })) return;
    await tx.gapAsk.create({ data: { turnId, conversationId, question, flag: "corrected", createdAt: app.now() } });
  });
  await groupAsks(app);
  return readGap(app, (await app.db.prisma.gapAsk.findFirst({ where: { turnId } }))?.gapId ?? "");
}
