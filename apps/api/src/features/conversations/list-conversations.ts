import type { ConversationSummary, Outcome, Page, PageInput } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { readTimeCursor, toPage } from "../../platform/storage/paging.ts";
import { catchUp } from "../digest/catch-up.ts";
import { searchWords, toSearchQuery } from "../digest/search-words.ts";

type Row = Omit<ConversationSummary, "startedAt"> & { createdAt: Date };

const RECENT = 2000;
const NEWEST_FIRST = `ORDER BY "createdAt" DESC, id DESC`;
const BEFORE = `("createdAt", id) < ($1, $2)`;

const summarise = (page: string): string => `
  SELECT page.id, page."createdAt", outcomes, own.*,
    (SELECT id FROM pats."Lead" WHERE "conversationId" = page.id) AS "leadId"
  FROM (${page} ${NEWEST_FIRST} LIMIT $3) page, LATERAL (
    SELECT count(*)::int AS turns, (array_agg(left(question, 200) ORDER BY "createdAt", id))[1] AS "firstQuestion"
    FROM pats."Turn" WHERE "conversationId" = page.id
  ) own
  ${NEWEST_FIRST}`;

// The planner cannot tell how rare a search is, and a wrong guess reads every row. So a common match is found among
// the latest conversations, and one that does not fill the page from those is rare enough for the inverted index.
const amongRecent = (matches: string): string =>
  summarise(`
    SELECT * FROM (SELECT * FROM pats."ConversationIndex" WHERE ${BEFORE} ${NEWEST_FIRST} LIMIT ${RECENT}) recent
    WHERE ${matches}`);
const amongAll = (matches: string): string =>
  summarise(`
    WITH found AS MATERIALIZED (SELECT id, "createdAt", outcomes FROM pats."ConversationIndex" WHERE ${matches})
    SELECT * FROM found WHERE ${BEFORE}`);

export async function listConversations(
  app: App,
  input: PageInput & { search?: string; outcome?: Outcome },
): Promise<Page<ConversationSummary>> {
  const { search, outcome, limit } = input;
  const values: unknown[] = [...readTimeCursor(input), limit + 1];
  const conditions: string[] = [];
  if (search) conditions.push(`words @@ $${values.push(toSearchQuery(searchWords(search)))}::tsquery`);
  if (outcome) conditions.push(`outcomes @> $${values.push([outcome])}`);
  const matches = conditions.join(" AND ");

  await catchUp(app);
  const recent = await app.db.query<Row>(amongRecent(matches || "true"), values);
  const rows = recent.length > limit || !matches ? recent : await app.db.query<Row>(amongAll(matches), values);
  return toPage(
    rows,
    limit,
    ({ createdAt, id }) => [createdAt, id],
    ({ createdAt, ...row }) => ({ ...row, startedAt: createdAt.toISOString() }),
  );
}
