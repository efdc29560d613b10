import type { Gap, GapDetail, GapStatus, Outcome, Page, PageInput } from "@pats/client/contract";
import { z } from "zod";
import type { Prisma, Gap as StoredGap } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { countPart, readCursor, timePart, toPage } from "../../platform/storage/paging.ts";
import { groupAsks } from "./group-asks.ts";
import { starterGap } from "./starters.ts";

const LATEST_ASKS = { orderBy: [{ createdAt: "desc" as const }, { id: "desc" as const }], take: 10 };

const placeSchema = z.tuple([countPart, timePart, z.hex()]);

async function toGap(app: App, { id, conversations, reopened, heading, answer, ...row }: StoredGap): Promise<Gap> {
  // A query for each gap, because Prisma applies `take` to an included list only after reading all of it.
  const asks = await app.db.prisma.gapAsk.findMany({
    ...LATEST_ASKS,
    where: { gapId: id },
    select: { question: true, createdAt: true },
  });
  // A gap goes by its latest wording that is a question: a posting's bare "Rust" makes a poor title.
  const title = asks.find(({ question }) => question.endsWith("?")) ?? asks[0];
  return {
    id,
    question: title?.question ?? row.starter ?? row.boundary ?? heading ?? "",
    status: row.status as GapStatus,
    starter: !title && row.starter !== null,
    conversations,
    lastAskedAt: asks[0]?.createdAt.toISOString() ?? null,
    reopened,
    answer: heading && answer ? { heading, text: answer, published: row.publishedAt !== null } : null,
  };
}

function after([conversations, askedAt, id]: z.infer<typeof placeSchema>): Prisma.GapWhereInput {
  return {
    conversations: { lte: conversations },
    NOT: { conversations, OR: [{ askedAt: { gt: askedAt } }, { askedAt, id: { gte: id } }] },
  };
}

export async function listGaps(app: App, input: PageInput & { status: GapStatus }): Promise<Page<Gap>> {
  const place = readCursor(placeSchema, input);
  await groupAsks(app);
  const rows = await app.db.prisma.gap.findMany({
    where: { status: input.status, ...(place && after(place)) },
    orderBy: [{ conversations: "desc" }, { askedAt: "desc" }, { id: "desc" }],
    take: input.limit + 1,
  });
  const page = toPage(
    rows,
    input.limit,
    ({ conversations, askedAt, id }) => [conversations, askedAt, id],
    (row) => toGap(app, row),
  );
  return { ...page, items: await Promise.all(page.items) };
}

/** A visitor's gap, or a starter. */
export async function findGap(app: App, id: string): Promise<Gap | undefined> {
  await groupAsks(app);
  const row = await app.db.prisma.gap.findUnique({ where: { id } });
  return row ? toGap(app, row) : starterGap(app.site.current, id);
}

export async function readGap(app: App, id: string): Promise<Gap> {
  const gap = await findGap(app, id);
  if (!gap) throw new Refusal("not-found", "That gap is gone: the conversations that asked it have been deleted.");
  return gap;
}

export async function readGapDetail(app: App, id: string): Promise<GapDetail> {
  const gap = await readGap(app, id);
  const questions = { select: { id: true, question: true }, orderBy: LATEST_ASKS.orderBy };
  const rows = await app.db.prisma.gapAsk.findMany({
    ...LATEST_ASKS,
    where: { gapId: id },
    include: { turn: { select: { answer: true, outcome: true, conversation: { select: { turns: questions } } } } },
  });
  const asks = rows.map(({ question, createdAt, conversationId, turnId, turn }) => {
    const newestFirst = turn?.conversation.turns ?? [];
    const previousQuestion = newestFirst[newestFirst.findIndex((each) => each.id === turnId) + 1]?.question ?? null;
    return {
      question,
      askedAt: createdAt.toISOString(),
      context: turn && { conversationId, previousQuestion, reply: turn.answer, outcome: turn.outcome as Outcome },
    };
  });
  return { ...gap, asks };
}
