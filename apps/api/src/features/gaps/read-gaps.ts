import type { Gap, GapDetail, GapStatus, Outcome, Page, PageInput } from "@pats/client/contract";
import { z } from "zod";
import type { Gap as StoredGap } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { countPart, readCursor, timePart, toPage } from "../../platform/storage/paging.ts";
import { catchUp } from "../digest/catch-up.ts";
import { starterGap } from "./starters.ts";

type Row = StoredGap & { readonly question: string | null; readonly lastAskedAt: Date | null };

interface AskRow {
  readonly question: string;
  readonly createdAt: Date;
  readonly conversationId: string;
  readonly previousQuestion: string | null;
  readonly reply: string | null;
  readonly outcome: Outcome;
}

// A gap goes by its latest wording that is a question: a posting's bare "Rust" makes a poor title and heading.
const GAPS = `
  SELECT gap.*, latest.* FROM pats."Gap" gap LEFT JOIN LATERAL (
    SELECT question, max("createdAt") OVER () AS "lastAskedAt" FROM (
      SELECT id, question, "createdAt" FROM pats."GapAsk" WHERE "gapId" = gap.id
      ORDER BY "createdAt" DESC, id DESC LIMIT 10
    ) recent ORDER BY question LIKE '%?' DESC, "createdAt" DESC, id DESC LIMIT 1
  ) latest ON true`;

const ASKS = `
  SELECT ask.question, ask."createdAt", ask."conversationId", turn.answer AS reply, turn.outcome,
    (SELECT (array_agg(question ORDER BY "createdAt" DESC, id DESC))[1] FROM pats."Turn"
     WHERE "conversationId" = turn."conversationId" AND ("createdAt", id) < (turn."createdAt", turn.id)
    ) AS "previousQuestion"
  FROM pats."GapAsk" ask LEFT JOIN pats."Turn" turn ON turn.id = ask."turnId"
  WHERE "gapId" = $1 ORDER BY ask."createdAt" DESC, ask.id DESC LIMIT 10`;

const placeSchema = z.tuple([countPart, timePart, z.hex()]);
const FIRST_PAGE = [2 ** 31 - 1, "infinity", ""];

function toGap({ id, conversations, reopened, heading, answer, ...row }: Row): Gap {
  return {
    id,
    question: row.question ?? row.starter ?? row.boundary ?? heading ?? "",
    status: row.status as GapStatus,
    starter: row.question === null && row.starter !== null,
    conversations,
    lastAskedAt: row.lastAskedAt?.toISOString() ?? null,
    reopened,
    answer: heading && answer ? { heading, text: answer, published: row.publishedAt !== null } : null,
  };
}

export async function listGaps(app: App, input: PageInput & { status: GapStatus }): Promise<Page<Gap>> {
  const before = readCursor(placeSchema, input) ?? FIRST_PAGE;
  await catchUp(app);
  const rows = await app.db.query<Row>(
    `${GAPS} WHERE status = $1 AND (conversations, "askedAt", id) < ($2, $3, $4)
     ORDER BY conversations DESC, "askedAt" DESC, id DESC LIMIT $5`,
    [input.status, ...before, input.limit + 1],
  );
  return toPage(rows, input.limit, ({ conversations, askedAt, id }) => [conversations, askedAt, id], toGap);
}

/** A visitor's gap, or a starter. */
export async function findGap(app: App, id: string): Promise<Gap | undefined> {
  await catchUp(app);
  const [row] = await app.db.query<Row>(`${GAPS} WHERE id = $1`, [id]);
  return row ? toGap(row) : starterGap(app.site.current, id);
}

export async function readGap(app: App, id: string): Promise<Gap> {
  const gap = await findGap(app, id);
  if (!gap) throw new Refusal("not-found", "That gap is gone: the conversations that asked it have been deleted.");
  return gap;
}

export async function readGapDetail(app: App, id: string): Promise<GapDetail> {
  const gap = await readGap(app, id);
  const rows = await app.db.query<AskRow>(ASKS, [id]);
  const asks = rows.map(({ question, createdAt, reply, ...context }) => ({
    question,
    askedAt: createdAt.toISOString(),
    context: reply === null ? null : { reply, ...context },
  }));
  return { ...gap, asks };
}
