import type { Query } from "../../platform/storage/database.ts";
import { BATCH_ROWS, withinBatch } from "./batch.ts";
import { searchWords } from "./search-words.ts";
import { tallyConversations, tallyTurns } from "./tally.ts";

interface NewTurn {
  readonly id: string;
  readonly conversationId: string;
  readonly question: string;
  readonly outcome: string;
}

/** A conversation past this many different words gains no more, which keeps it within a tsvector's size. */
const INDEXED_WORDS = 5000;

// `xmax` is zero in a row that was inserted, and not in one that was updated.
const INDEX_CONVERSATIONS = `
  INSERT INTO pats."ConversationIndex" AS known (id, "createdAt", outcomes, words)
  SELECT id, (SELECT "createdAt" FROM pats."Conversation" WHERE id = fresh.id), outcomes, array_to_tsvector(words)
  FROM jsonb_to_recordset($1::jsonb) fresh (id uuid, outcomes text[], words text[])
  ON CONFLICT (id) DO UPDATE SET
    outcomes = ARRAY(SELECT DISTINCT unnest(known.outcomes || excluded.outcomes)),
    words = CASE WHEN length(known.words) < ${INDEXED_WORDS} THEN known.words || excluded.words ELSE known.words END
  RETURNING id, xmax = 0 AS inserted`;

const TAKE_IN = `
  WITH attempts AS (
    SELECT "turnId", provider, model, "createdAt", status, fault, gates FROM pats."Attempt"
    WHERE "turnId" = ANY ($1::uuid[])
  ),
  rejections AS (
    INSERT INTO pats."Rejection" ("turnId", provider, gate, "createdAt")
    SELECT "turnId", provider, unnest(gates || '{any}'), "createdAt" FROM attempts WHERE status = 'rejected'
    ON CONFLICT DO NOTHING
  ),
  calls AS (
    INSERT INTO pats."LastCall" AS known (provider, model, "createdAt", fault)
    SELECT DISTINCT ON (provider) provider, model, "createdAt", fault FROM attempts WHERE status <> 'cancelled'
    ORDER BY provider, "createdAt" DESC, "turnId" DESC
    ON CONFLICT (provider) DO UPDATE SET model = excluded.model, "createdAt" = excluded."createdAt", fault = excluded.fault
    WHERE excluded."createdAt" >= known."createdAt"
  )
  UPDATE pats."Turn" SET digested = true WHERE id = ANY ($1::uuid[])`;

async function indexConversations(query: Query, turns: readonly NewTurn[]): Promise<void> {
  const entries = [...new Set(turns.map(({ conversationId }) => conversationId))].map((id) => {
    const own = turns.filter(({ conversationId }) => conversationId === id);
    const outcomes = [...new Set(own.map(({ outcome }) => outcome))];
    return { id, outcomes, words: searchWords(own.map(({ question }) => question).join(" ")) };
  });
  const rows = await query<{ id: string; inserted: boolean }>(INDEX_CONVERSATIONS, [JSON.stringify(entries)]);
  const firstSeen = rows.filter(({ inserted }) => inserted).map(({ id }) => id);
  await tallyConversations(query, firstSeen, 1);
}

/** Takes a batch of new turns into the counts and indexes. */
export async function digestTurns(query: Query): Promise<void> {
  const turns = withinBatch(
    await query<NewTurn>(`SELECT id, "conversationId", question, outcome FROM pats."Turn"
      WHERE NOT digested ORDER BY "createdAt" LIMIT ${BATCH_ROWS}`),
  );
  if (turns.length === 0) return;
  const ids = turns.map(({ id }) => id);
  await indexConversations(query, turns);
  await tallyTurns(query, ids, 1);
  await query(TAKE_IN, [ids]);
}
