import type { BlockedDraft, Gate, Page, PageInput } from "@pats/client/contract";
import type { Withholding } from "@pats/core/turn";
import { z } from "zod";
import type { Prisma } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { readCursor, timePart, toPage } from "../../platform/storage/paging.ts";
import { during, lastDays } from "../../platform/storage/period.ts";
import type { BlockedDraft as StoredDraft } from "../turn/types.ts";

type BlockedFilter = PageInput & { days: number; day?: string; gate?: Gate; provider?: string; withheld: boolean };

const SELECT = {
  turnId: true,
  provider: true,
  createdAt: true,
  model: true,
  blocked: true,
  withheld: true,
  turn: { select: { conversationId: true, question: true } },
} as const;

type Row = Prisma.AttemptGetPayload<{ select: typeof SELECT }>;

const placeSchema = z.tuple([timePart, z.guid(), z.string().regex(/^[\w-]+$/)]);

function toDraft({ turnId, createdAt, turn, blocked: stored, ...row }: Row): BlockedDraft {
  const blocked = stored as unknown as StoredDraft;
  const failuresOf = (belongs: (sentence: number) => boolean): BlockedDraft["failures"] =>
    blocked.failures.filter(({ sentence = -1 }) => belongs(sentence)).map(({ gate, reason }) => ({ gate, reason }));
  const sentences = blocked.sentences.map(({ text, evidence }, index) => ({
    text,
    evidence: evidence.map(({ heading, text }) => ({ heading, text })),
    failures: failuresOf((sentence) => sentence === index),
  }));
  return {
    ...row,
    ...turn,
    withheld: row.withheld as Withholding | null,
    id: `${turnId}:${row.provider}`,
    createdAt: createdAt.toISOString(),
    failures: failuresOf((sentence) => !sentences[sentence]),
    sentences: blocked.raw ? [{ text: blocked.raw, evidence: [], failures: [] }] : sentences,
  };
}

function after([createdAt, turnId, provider]: z.infer<typeof placeSchema>): Prisma.AttemptWhereInput {
  return {
    createdAt: { lte: createdAt },
    NOT: { createdAt, OR: [{ turnId: { gt: turnId } }, { turnId, provider: { gte: provider } }] },
  };
}

export async function listBlocked(app: App, input: BlockedFilter): Promise<Page<BlockedDraft>> {
  const place = readCursor(placeSchema, input);
  const rows = await app.db.prisma.attempt.findMany({
    where: {
      createdAt: during(input.day ? [input.day] : lastDays(app.now(), input.days)),
      ...(input.withheld ? { withheld: { not: null } } : { status: "rejected" }),
      ...(input.gate && { gates: { has: input.gate } }),
      ...(input.provider && { provider: input.provider }),
      ...(place && { AND: after(place) }),
    },
    orderBy: [{ createdAt: "desc" }, { turnId: "desc" }, { provider: "desc" }],
    select: SELECT,
    take: input.limit + 1,
  });
  return toPage(rows, input.limit, (row) => [row.createdAt, row.turnId, row.provider], toDraft);
}
