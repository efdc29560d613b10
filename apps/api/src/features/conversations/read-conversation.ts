import type { Conversation, TranscriptTurn } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";

export async function readTranscript(app: App, conversationId: string): Promise<TranscriptTurn[]> {
  const turns = await app.db.query<Omit<TranscriptTurn, "askedAt"> & { createdAt: Date }>(
    `SELECT id, "createdAt", question, answer, citations, outcome, cached, "latencyMs",
       (SELECT provider FROM pats."Attempt" WHERE "turnId" = id AND won) AS provider
     FROM pats."Turn" WHERE "conversationId" = $1 ORDER BY "createdAt", id`,
    [conversationId],
  );
  return turns.map(({ createdAt, ...turn }) => ({ ...turn, askedAt: createdAt.toISOString() }));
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
