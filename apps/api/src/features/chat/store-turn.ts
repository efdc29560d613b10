import type { Block, Reply } from "@pats/core/turn";
import { v7 as uuid } from "uuid";
import type { Prisma } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { storableJson } from "../../platform/storage/storable.ts";
import type { Turn } from "../turn/types.ts";

export interface TurnRecord {
  readonly conversationId: string;
  readonly requestId: string | null;
  readonly createdAt: Date;
  readonly question: string;
  readonly latencyMs: number;
}

/** A reply in both its forms. A turn that was stored with no blocks has only its text. */
export type StoredReply = Reply & { readonly blocks: Block[] | null };

/** A row whose column names are checked against the schema. */
type Row<Input> = { readonly [Column in keyof Input]: unknown };

/** Inserts the rows of JSON parameter `$n`, which are all like `row`. */
function insert(table: Prisma.ModelName, row: object, n: number): string {
  const columns = Object.keys(row).map((column) => `"${column}"`);
  return `INSERT INTO pats."${table}" (${columns}) SELECT ${columns} FROM jsonb_populate_recordset(NULL::pats."${table}", $${n})`;
}

/**
 * Stores a turn with its attempts and gaps, all or none, and returns the reply to give: the turn's own, unless another
 * process stored this `requestId` first. It is one statement because Prisma's nested write takes five round trips.
 */
export async function storeTurn({ db }: App, turn: Turn, record: TurnRecord): Promise<StoredReply> {
  const { reply, blocks, outcome, memory, cached, costUsd } = turn;
  const { conversationId, requestId, createdAt } = record;
  const turnId = uuid();
  const row: Row<Prisma.TurnCreateManyInput> = {
    id: turnId,
    ...record,
    ...reply,
    blocks,
    outcome,
    memory,
    cached,
    costUsd,
  };
  const attempts = turn.attempts.map(
    (attempt): Row<Prisma.AttemptCreateManyInput> => ({
      turnId,
      createdAt,
      fault: null,
      withheld: null,
      blocked: null,
      ...attempt,
    }),
  );
  const gaps = turn.gaps.map(
    (question): Row<Prisma.GapAskCreateManyInput> => ({
      turnId,
      conversationId,
      createdAt,
      question,
      missing: turn.missing,
    }),
  );

  const children = (
    [
      ["Attempt", attempts],
      ["GapAsk", gaps],
    ] as const
  ).filter(([, rows]) => rows.length > 0);
  const inserts = children.map(
    ([table, [first = {}]], at) => `, "${table}s" AS (${insert(table, first, at + 2)} WHERE EXISTS (SELECT FROM turn))`,
  );
  const stored = await db.query(
    `WITH turn AS (${insert("Turn", row, 1)} ON CONFLICT ("conversationId", "requestId") DO NOTHING RETURNING id)
     ${inserts.join("")} SELECT FROM turn`,
    [[row], ...children.map(([, rows]) => rows)].map(storableJson),
  );
  if (stored.length > 0 || requestId === null) return { ...reply, blocks };
  const first = await db.prisma.turn.findUniqueOrThrow({
    where: { conversationId_requestId: { conversationId, requestId } },
    select: { answer: true, blocks: true, coverage: true, citations: true },
  });
  return first as StoredReply;
}
