import type { Query } from "../../platform/storage/database.ts";

/** Latencies are counted in buckets, each this many times wider than the one before. */
export const LATENCY_STEP: number = 1.2;

/** Ends a statement whose `counted` holds (createdAt, provider, metric, count), to be added `$2` times. */
const ADD = `
  INSERT INTO pats."Tally" AS tally
  SELECT ("createdAt" AT TIME ZONE 'UTC')::date, provider, metric, sum(count) * $2::int
  FROM counted WHERE count > 0 GROUP BY 1, 2, 3
  ON CONFLICT (day, provider, metric) DO UPDATE SET count = tally.count + excluded.count`;

const TURNS = `
  WITH counted AS (
    SELECT "createdAt", '' AS provider, metric, count FROM pats."Turn", LATERAL (
      VALUES ('outcome:' || outcome, 1), ('cached', cached::int),
        ('latency:' || round(ln(greatest("latencyMs", 1)::float8) / ln(${LATENCY_STEP}::float8)), 1)
    ) facts (metric, count)
    WHERE id = ANY ($1::uuid[])
    UNION ALL
    SELECT "createdAt", provider, metric, count FROM pats."Attempt", LATERAL (
      VALUES (status, 1), ('proved', proved), ('quoted', quoted) UNION ALL SELECT 'gate:' || unnest(gates), 1
    ) facts (metric, count)
    WHERE "turnId" = ANY ($1::uuid[])
  ) ${ADD}`;

const CONVERSATIONS = `
  WITH counted AS (
    SELECT "createdAt", '' AS provider, 'conversations' AS metric, 1 AS count FROM pats."Conversation"
    WHERE id = ANY ($1::uuid[])
  ) ${ADD}`;

/** Adds turns and their attempts to the daily counts, or takes them out again. */
export async function tallyTurns(query: Query, ids: readonly string[], sign: 1 | -1): Promise<void> {
  if (ids.length > 0) await query(TURNS, [ids, sign]);
}

export async function tallyConversations(query: Query, ids: readonly string[], sign: 1 | -1): Promise<void> {
  if (ids.length > 0) await query(CONVERSATIONS, [ids, sign]);
}
