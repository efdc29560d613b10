import type { Owner } from "@pats/core/site";
import { groupBatch } from "../src/features/gaps/group-asks.ts";
import { indexNewTurns } from "../src/features/search/search-index.ts";
import { inBatches } from "../src/platform/storage/batch.ts";
import { type Database, NO_TIME_LIMIT } from "../src/platform/storage/database.ts";
import { DRAFTS, EXCHANGES, TOOLS, VISITORS } from "./seed-script.ts";

export interface SeedOptions {
  turns: number;
  /** The turns that earlier calls made, so that these differ from them. */
  after?: number;
  /** They are spread over this many days before `now`. */
  days?: number;
  now?: Date;
  owner?: Owner;
}

const CHUNK = 30_000;
const SAMPLE_OWNER = { name: "Marit Okonedo", pronouns: "she/her" };

/** From 0 to 1, and always the same for one `n` and `purpose`. */
const chance = (n: string, purpose: string) => `((hashtext('${purpose}' || ${n}) & 2147483647) / 2147483648::float8)`;
const pick = (list: string, n: string, purpose: string) =>
  `(${list}::jsonb -> floor(${chance(n, purpose)} * jsonb_array_length(${list}::jsonb))::int)`;
/** Ordered by time, as the server's own ids are. */
const idAt = (time: string, n: string) =>
  `(lpad(to_hex((extract(epoch FROM ${time}) * 1000)::bigint), 12, '0') || left(md5(${n}), 20))::uuid`;

// Six turns make three conversations, of one, two and three turns. Tools follow Zipf's law, so gaps have a long tail.
const PLAN = `
  CREATE TEMP TABLE plan ON COMMIT DROP AS
  SELECT n, first, exchange.*, at, contact_at, ${idAt("at", "'turn' || n")} AS id,
    ${idAt("started", "'conversation' || first")} AS conversation,
    replace(replace(template, '{tool}', tool), '{visitor}', contact_at) AS question,
    outcome IN ('full', 'none') AND n = first AND ${chance("n", "cached")} < 0.4 AS cached,
    CASE WHEN outcome = 'timeout' THEN 8000 ELSE (400 * power(5, ${chance("n", "latency")}))::int END AS latency
  FROM generate_series($1::int, $2::int) n,
    LATERAL (SELECT n - n % 6 + (ARRAY[0, 1, 1, 3, 3, 3])[n % 6 + 1] AS first) f,
    LATERAL (SELECT $3::timestamptz - interval '5 minutes' - power(${chance("first", "start")}, 1.2) * $4::int * interval '24 hours' AS started) s,
    LATERAL (SELECT started + (n - first) * interval '50 seconds' AS at) t,
    LATERAL (SELECT floor(power(20 + $2::int / 20, ${chance("n", "tool")}))::int AS rank) r,
    LATERAL (SELECT
      coalesce(($6::text[])[rank], initcap(translate(left(md5(rank::text), 7), '0123456789', 'lmnorstuvi'))) AS tool,
      ($7::text[])[n % cardinality($7::text[]) + 1] || '@agency' || first % 997 || '.example' AS contact_at) w,
    LATERAL (
      SELECT outcome, coverage, question AS template, answer, citations, contact
      FROM jsonb_to_record(${pick("$5", "n", "exchange")})
        AS e (outcome text, coverage text, question text, answer text, citations jsonb, contact text)
    ) exchange`;

const ATTEMPTS = `
  INSERT INTO pats."Attempt" ("turnId", provider, model, "createdAt", status, won, fault, gates, blocked, proved, quoted,
    "latencyMs", "costUsd", "inputTokens", "cachedTokens", "outputTokens")
  SELECT id, provider, provider || '-small', at, status, status = 'admitted' AND quick,
    CASE WHEN status <> 'failed' THEN NULL WHEN outcome = 'timeout' THEN 'timed-out' ELSE 'rate-limited' END,
    CASE WHEN status = 'rejected' THEN ARRAY[draft -> 'gates' ->> 0] ELSE '{}' END,
    CASE WHEN status = 'rejected' THEN draft -> 'blocked' END,
    CASE WHEN status = 'admitted' THEN jsonb_array_length(citations) * (n % 3) ELSE 0 END,
    CASE WHEN status = 'admitted' THEN jsonb_array_length(citations) * (n % 2) ELSE 0 END,
    latency, 0.0006, 7100, 7000, 60
  FROM plan, (VALUES ('anthropic', true), ('openai', false)) p (provider, head),
    LATERAL (SELECT head = (${chance("n", "quick")} < 0.55) AS quick, ${chance("n", "slow")} AS slow) q,
    LATERAL (SELECT ${pick("$1", "n || provider", "draft")} AS draft, CASE
      WHEN outcome = 'blocked' THEN 'rejected' WHEN outcome = 'timeout' THEN 'failed' WHEN quick THEN 'admitted'
      WHEN slow < 0.12 THEN 'rejected' WHEN slow < 0.14 THEN 'failed' ELSE 'cancelled' END AS status) s
  WHERE NOT cached AND outcome NOT IN ('smalltalk', 'declined')`;

const REST = [
  `INSERT INTO pats."Conversation" (id, "tokenHash", "createdAt", "lastSeenAt", asked)
   SELECT conversation, md5(conversation::text), min(at), max(at), count(*) FROM plan GROUP BY 1 ORDER BY 1
   ON CONFLICT DO NOTHING`,
  `INSERT INTO pats."Turn" (id, "conversationId", "createdAt", question, answer, citations, coverage, outcome, memory,
     cached, "latencyMs", "costUsd")
   SELECT id, conversation, at, question, answer, citations, coverage, outcome, '{"lines": []}', cached,
     CASE WHEN free THEN 4 ELSE latency END, CASE WHEN free THEN 0 ELSE 0.0012 END
   FROM plan, LATERAL (SELECT cached OR outcome IN ('smalltalk', 'declined') AS free) f ORDER BY id`,
  `INSERT INTO pats."GapAsk" ("turnId", "conversationId", "createdAt", question)
   SELECT id, conversation, at, question FROM plan WHERE outcome IN ('none', 'partial') ORDER BY id`,
  `INSERT INTO pats."Lead" (id, "conversationId", "createdAt", reasons, contacts, messages, status, "sentAt", attempts)
   SELECT conversation, conversation, at, ARRAY[contact, 'hiring'], ARRAY[contact_at], ARRAY[question],
     (ARRAY['new', 'contacted', 'closed', 'closed', 'contacted'])[n % 5 + 1], CASE WHEN n % 11 > 0 THEN at END, 1
   FROM plan WHERE contact IS NOT NULL ORDER BY id ON CONFLICT DO NOTHING`,
  `INSERT INTO pats."Spend" AS spend SELECT (at AT TIME ZONE 'UTC')::date, count(*) * 0.0012 FROM plan
   WHERE NOT cached AND outcome NOT IN ('smalltalk', 'declined') GROUP BY 1
   ON CONFLICT (day) DO UPDATE SET usd = spend.usd + excluded.usd`,
];

/** Stores fictional turns, with their attempts, gaps, leads and spending, as the server would have stored them. */
export async function seedTurns(db: Database, { turns, after = 0, days = 30, now = new Date() }: SeedOptions) {
  const end = after + turns;
  for (let from = after; from < end; from += CHUNK) {
    const to = Math.min(from + CHUNK, end) - 1;
    await db.transaction(async (query) => {
      await query(PLAN, [from, to, now, days, JSON.stringify(EXCHANGES), TOOLS, VISITORS]);
      for (const sql of REST) await query(sql);
      await query(ATTEMPTS, [JSON.stringify(DRAFTS)]);
    }, NO_TIME_LIMIT);
  }
}

/** Fills a database with realistic, fictional use, and groups and indexes it as the server would. */
export async function seed(db: Database, options: SeedOptions) {
  await seedTurns(db, options);
  await inBatches(() => groupBatch(db, options.owner ?? SAMPLE_OWNER));
  await indexNewTurns(db);
}
