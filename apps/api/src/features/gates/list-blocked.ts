import type { BlockedDraft, Gate, Page, PageInput } from "@pats/client/contract";
import { NIL } from "uuid";
import { z } from "zod";
import type { App } from "../../platform/app.ts";
import { readCursor, timePart, toPage } from "../../platform/storage/paging.ts";
import { DAY_MS, lastDays } from "../../platform/storage/period.ts";
import { catchUp } from "../digest/catch-up.ts";
import type { BlockedDraft as StoredDraft } from "../turn/types.ts";

type BlockedFilter = PageInput & { days: number; day?: string; gate?: Gate; provider?: string };

interface Row {
  readonly turnId: string;
  readonly provider: string;
  readonly createdAt: Date;
  readonly conversationId: string;
  readonly question: string;
  readonly model: string;
  readonly blocked: StoredDraft;
}

const BLOCKED = `
  SELECT page.*, "conversationId", question, model, blocked FROM (
    SELECT "turnId", provider, "createdAt" FROM pats."Rejection"
    WHERE gate = $1 AND ($2::text IS NULL OR provider = $2) AND "createdAt" >= $3
      AND ("createdAt", "turnId", provider) < ($4, $5, $6)
    ORDER BY "createdAt" DESC, "turnId" DESC, provider DESC LIMIT $7
  ) page
  JOIN pats."Attempt" USING ("turnId", provider) JOIN pats."Turn" turn ON turn.id = "turnId"
  ORDER BY page."createdAt" DESC, "turnId" DESC, provider DESC`;

const placeSchema = z.tuple([timePart, z.guid(), z.string().regex(/^[\w-]+$/)]);

function toDraft({ turnId, createdAt, blocked, ...row }: Row): BlockedDraft {
  const failuresOf = (belongs: (sentence: number) => boolean): BlockedDraft["failures"] =>
    blocked.failures.filter(({ sentence = -1 }) => belongs(sentence)).map(({ gate, reason }) => ({ gate, reason }));
  const sentences = blocked.sentences.map(({ text, evidence }, index) => ({
    text,
    evidence: evidence.map(({ heading, text }) => ({ heading, text })),
    failures: failuresOf((sentence) => sentence === index),
  }));
  return {
    ...row,
    id: `${turnId}:${row.provider}`,
    createdAt: createdAt.toISOString(),
    failures: failuresOf((sentence) => !sentences[sentence]),
    sentences: blocked.raw ? [{ text: blocked.raw, evidence: [], failures: [] }] : sentences,
  };
}

export async function listBlocked(app: App, input: BlockedFilter): Promise<Page<BlockedDraft>> {
  const days = input.day ? [input.day] : lastDays(app.now(), input.days);
  const from = new Date(`${days[0]}T00:00:00Z`);
  const before = readCursor(placeSchema, input) ?? [new Date(from.getTime() + days.length * DAY_MS), NIL, ""];
  await catchUp(app);
  const values = [input.gate ?? "any", input.provider || null, from, ...before, input.limit + 1];
  const rows = await app.db.query<Row>(BLOCKED, values);
  return toPage(rows, input.limit, (row) => [row.createdAt, row.turnId, row.provider], toDraft);
}
