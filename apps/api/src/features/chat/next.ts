import { nextQuestions } from "@pats/core/starters";
import type { App } from "../../platform/app.ts";
import { hashToken } from "../../platform/hash-token.ts";
import type { TurnMemory } from "../turn/types.ts";

/** `chat.next`. It calls no model and stores nothing. An unknown conversation counts as one that has not begun. */
export async function questionsToAskNext(app: App, conversation: string): Promise<string[]> {
  const turns = await app.db.prisma.turn.findMany({
    where: { conversation: { tokenHash: hashToken(conversation) } },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    select: { memory: true },
  });
  const exchanges = turns.flatMap(({ memory }) => (memory as unknown as TurnMemory).exchange ?? []);
  const { manifest, config } = app.site.current;
  return nextQuestions(manifest, config.owner, {
    asked: exchanges.map(({ question }) => question),
    evidence: exchanges.flatMap(({ evidence }) => evidence),
  });
}
