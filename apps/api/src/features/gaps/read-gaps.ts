import type { Gap, GapDetail, GapStatus, Outcome, Page, PageInput } from "@pats/client/contract";
import { subjectOf } from "@pats/core/question";
import { z } from "zod";
import type { GapAsk, Prisma, Gap as StoredGap } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { countPart, readCursor, timePart, toPage } from "../../platform/storage/paging.ts";
import { boundaryPath, publishedAnswer } from "./documents.ts";
import { groupAsks } from "./group-asks.ts";
import { starterGap } from "./starters.ts";

const LATEST_ASKS = { orderBy: [{ createdAt: "desc" as const }, { id: "desc" as const }], take: 10 };
const MOST_WORDINGS = 30;

const placeSchema = z.tuple([countPart, timePart, z.hex()]);

type Flag = Gap["flag"];

/** The latest ask of the commonest subject. A question is preferred, because a posting's bare "Rust" is a poor one. */
function mostTypical<Ask extends Pick<GapAsk, "question" | "keys">>(newestFirst: readonly Ask[]): Ask | undefined {
  const questions = newestFirst.filter(({ question }) => question.endsWith("?"));
  const alike = ({ keys: [, subject] }: Ask): number =>
    newestFirst.filter(({ keys }) => subject && keys.includes(subject)).length;
  return questions.sort((a, b) => alike(b) - alike(a))[0] ?? newestFirst[0];
}

async function toGap(app: App, { id, conversations, reopened, ...row }: StoredGap, flag: Flag): Promise<Gap> {
  const { state } = app.site;
  // A query for each gap, because Prisma applies `take` to an included list only after reading all of it.
  const asks = await app.db.prisma.gapAsk.findMany({
    ...LATEST_ASKS,
    where: { gapId: id },
    select: { question: true, missing: true, keys: true, createdAt: true },
  });
  const published = publishedAnswer(state, id);
  const heading = published?.question ?? row.draftHeading;
  const text = published?.answer ?? row.draftText;
  const ask = mostTypical(asks);
  const question = ask?.question ?? row.starter ?? state.documents.get(boundaryPath(id, 0))?.text ?? heading ?? "";
  return {
    id,
    title: row.name ?? (ask ? subjectOf(question, state.site.config.owner, ask.missing).title : question),
    question,
    status: row.status as GapStatus,
    starter: !ask && row.starter !== null,
    conversations,
    lastAskedAt: asks[0]?.createdAt.toISOString() ?? null,
    reopened,
    flag,
    answer: heading && text ? { heading, text, published: published !== undefined } : null,
  };
}

/** Each gap's latest flag. */
async function readFlags(app: App, ids: string[]): Promise<Map<string | null, Flag>> {
  const flagged = await app.db.prisma.gapAsk.groupBy({
    by: ["flag", "gapId"],
    where: { flag: { in: ["unhelpful", "corrected"] }, gapId: { in: ids } },
    orderBy: { _max: { createdAt: "asc" } },
  });
  return new Map(flagged.map(({ gapId, flag }) => [gapId, flag as Flag]));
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
  const ids = rows.map(({ id }) => id);
  const flags = await readFlags(app, ids);
  const page = toPage(
    rows,
    input.limit,
    ({ conversations, askedAt, id }) => [conversations, askedAt, id],
    (row) => toGap(app, row, flags.get(row.id) ?? null),
  );
  return { ...page, items: await Promise.all(page.items) };
}

/** A visitor's gap, or a starter. */
export async function findGap(app: App, id: string): Promise<Gap | undefined> {
  await groupAsks(app);
  const row = await app.db.prisma.gap.findUnique({ where: { id } });
  return row ? toGap(app, row, (await readFlags(app, [id])).get(id) ?? null) : starterGap(app.site.current, id);
}

export async function readGap(app: App, id: string): Promise<Gap> {
  const gap = await findGap(app, id);
  if (!gap) throw new Refusal("not-found", "That gap is gone: it was merged, or it or its conversations were deleted.");
  return gap;
}

export async function readGaps(app: App, ids: readonly string[]): Promise<Gap[]> {
  const gaps = [];
  for (const id of new Set(ids)) gaps.push(await readGap(app, id));
  return gaps;
}

/** The ways in which a gap was asked, the commonest first. */
export async function readWordings(app: App, id: string): Promise<GapDetail["wordings"]> {
  const groups = await app.db.prisma.gapAsk.groupBy({
    by: ["question"],
    where: { gapId: id },
    _count: true,
    orderBy: [{ _count: { question: "desc" } }, { question: "asc" }],
    take: MOST_WORDINGS,
  });
  return groups.map(({ question, _count }) => ({ question, times: _count }));
}

export async function readGapDetail(app: App, id: string): Promise<GapDetail> {
  const gap = await readGap(app, id);
  const turns = { select: { id: true, question: true }, orderBy: LATEST_ASKS.orderBy };
  const shown = { answer: true, blocks: true, citations: true, outcome: true, unhelpful: true };
  const read = async (where: Prisma.GapAskWhereInput, take: number): Promise<GapDetail["asks"]> => {
    const include = { turn: { select: { ...shown, conversation: { select: { turns } } } } };
    const rows = await app.db.prisma.gapAsk.findMany({ ...LATEST_ASKS, take, where: { gapId: id, ...where }, include });
    return rows.map(({ question, createdAt, conversationId, turnId, turn }) => {
      const newestFirst = turn?.conversation.turns ?? [];
      const context = turn && {
        conversationId,
        previousQuestion: newestFirst[newestFirst.findIndex((each) => each.id === turnId) + 1]?.question ?? null,
        reply: turn.answer,
        blocks: turn.blocks,
        citations: turn.citations,
        outcome: turn.outcome as Outcome,
        unhelpful: turn.unhelpful,
      };
      return { question, askedAt: createdAt.toISOString(), context: context as GapDetail["asks"][number]["context"] };
    });
  };
  const [flagged = null] = gap.flag ? await read({ flag: gap.flag }, 1) : [];
  return { ...gap, flagged, asks: await read({}, LATEST_ASKS.take), wordings: await readWordings(app, id) };
}
