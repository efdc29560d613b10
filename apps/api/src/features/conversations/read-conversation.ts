import type { Conversation, TranscriptTurn } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { labelOf } from "../search/label-of.ts";

export async function readTranscript(app: App, conversationId: string): Promise<TranscriptTurn[]> {
  const turns = await app.db.prisma.turn.findMany({
    where: { conversationId },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    include: { attempts: { where: { won: true }, select: { provider: true } } },
  });
  return turns.map(({ id, question, answer, cached, latencyMs, ...turn }) => ({
    id,
    askedAt: turn.createdAt.toISOString(),
    question,
    answer,
    blocks: turn.blocks as TranscriptTurn["blocks"],
    citations: turn.citations as TranscriptTurn["citations"],
    outcome: labelOf({ outcome: turn.outcome, question }),
    unhelpful: turn.unhelpful,
    cached,
    latencyMs,
    provider: turn.attempts[0]?.provider ?? null,
  }));
}

export async function readConversation(app: App, id: string): Promise<Conversation> {
  const found = await app.db.prisma.conversation.findUnique({
    where: { id },
    select: { createdAt: true, lead: { select: { id: true } } },
  });
  if (!found) throw new Refusal("not-found", "That conversation has been deleted, or has expired.");
  const turns = await readTranscript(app, id);
  return { id, startedAt: found.createdAt.toISOString(), leadId: found.lead?.id ?? null, turns };
}
