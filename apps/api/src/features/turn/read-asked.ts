import { withSubject } from "@pats/core/answerer";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { readMessage } from "./read-message.ts";
import type { TurnMemory } from "./types.ts";

interface StoredQuestion {
  readonly conversationId: string;
  /** Without contact details, and with its subject if it was a follow-up. */
  readonly question: string;
  readonly outcome: string;
}

/** A stored turn's question, fit to be asked on its own. A posting has none. */
export async function readAsked({ db, site }: App, turnId: string): Promise<StoredQuestion | undefined> {
  const turn = await db.prisma.turn.findUnique({ where: { id: turnId } });
  if (!turn) throw new Refusal("not-found", "That conversation has been deleted, or has expired.");
  const { conversationId, outcome } = turn;
  const { text, posting } = readMessage(turn.question, site.current);
  if (posting || text.trim() === "") return undefined;
  const earlier = await db.prisma.turn.findMany({
    where: { conversationId, id: { lt: turnId } },
    orderBy: { id: "asc" },
    select: { memory: true },
  });
  const exchangeOf = ({ memory }: { memory: unknown }): TurnMemory["exchange"] => (memory as TurnMemory).exchange;
  const question = withSubject({
    manifest: site.current.manifest,
    owner: site.current.config.owner,
    // The remembered question leaves out any part that was declined.
    question: exchangeOf(turn)?.question ?? text,
    history: earlier.flatMap((each) => exchangeOf(each) ?? []),
  });
  return { conversationId, question, outcome };
}
