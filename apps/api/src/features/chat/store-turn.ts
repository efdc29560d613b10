import { memoize } from "@pats/core/text";
import type { Reply } from "@pats/core/turn";
import { v7 as uuid } from "uuid";
import type { App } from "../../platform/app.ts";
import type { Database } from "../../platform/storage/database.ts";
import { groupCommit } from "../../platform/storage/group-commit.ts";
import { storableJson } from "../../platform/storage/storable.ts";
import { type PaidPanel, SETTLE, settlement } from "../limits/budget.ts";
import type { Turn } from "../turn/types.ts";

export interface TurnRecord {
  readonly conversationId: string;
  readonly requestId: string | undefined;
  readonly createdAt: Date;
  readonly question: string;
  readonly latencyMs: number;
}

const TURN_COLUMNS = `id, "conversationId", "requestId", "createdAt", question, answer, citations, coverage, outcome,
  memory, cached, "latencyMs", "costUsd"`;

// One statement, so that a turn, its attempts, its gaps and its cost are all stored or none is.
const STORE = `
  WITH settled AS (${SETTLE}),
  turn AS (
    INSERT INTO pats."Turn" (${TURN_COLUMNS})
    SELECT ${TURN_COLUMNS} FROM jsonb_populate_recordset(NULL::pats."Turn", $2)
    ON CONFLICT ("conversationId", "requestId") DO NOTHING
    RETURNING id, "conversationId", "createdAt"
  ),
  attempts AS (
    INSERT INTO pats."Attempt"
    SELECT * FROM jsonb_populate_recordset(NULL::pats."Attempt", $3) WHERE "turnId" IN (SELECT id FROM turn)
  ),
  gaps AS (
    INSERT INTO pats."GapAsk" ("turnId", "conversationId", "createdAt", question)
    SELECT turn.*, gap->>'question' FROM jsonb_array_elements($4) WITH ORDINALITY AS each (gap, position)
    JOIN turn ON turn.id = (gap->>'id')::uuid ORDER BY position
  )
  SELECT id FROM turn`;

const FOREIGN_KEY_VIOLATION = "23503";

/** A turn's rows, in the order of `STORE`'s parameters. */
type Rows = readonly [settlements: object[], turns: object[], attempts: object[], gaps: object[]];

function write(db: Database, turns: readonly Rows[]): Promise<{ id: string }[]> {
  const values = ([0, 1, 2, 3] as const).map((table) => storableJson(turns.flatMap((rows) => rows[table])));
  return db.query(STORE, values);
}

const writerOf = memoize((db: Database) => groupCommit((turns: Rows[]) => write(db, turns)));

/** Returns the reply to give: the turn's own, unless another process stored this `requestId` first. */
export async function storeTurn({ db }: App, turn: Turn, panel: PaidPanel, record: TurnRecord): Promise<Reply> {
  const { reply, outcome, memory, cached, costUsd, attempts, gaps } = turn;
  const { conversationId, requestId, createdAt } = record;
  const id = uuid();
  const rows: Rows = [
    [settlement(panel, turn)],
    [{ id, ...record, ...reply, outcome, memory, cached, costUsd }],
    attempts.map((attempt) => ({ turnId: id, createdAt, ...attempt })),
    gaps.map((question) => ({ id, question })),
  ];
  const stored = await writerOf(db)(rows).catch((error) => {
    // A conversation that was erased in mid-turn must not fail the others in its group.
    if (error.code === FOREIGN_KEY_VIOLATION) return write(db, [rows]);
    throw error;
  });
  if (stored.some((row) => row.id === id)) return reply;
  const [first] = await db.query<Reply>(
    `SELECT answer, coverage, citations FROM pats."Turn" WHERE "conversationId" = $1 AND "requestId" = $2`,
    [conversationId, requestId],
  );
  return first ?? reply;
}
