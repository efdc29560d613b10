import type { ConversationSummary, Page, PageInput, TurnLabel } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { newestFirst, toPage } from "../../platform/storage/paging.ts";
import { indexNewTurns, matching } from "../search/search-index.ts";

const TITLE_CHARACTERS = 200;

export async function listConversations(
  { db }: App,
  { search, outcome, ...input }: PageInput & { search?: string; outcome?: TurnLabel },
): Promise<Page<ConversationSummary>> {
  const page = newestFirst(input);
  await indexNewTurns(db);
  const rows = await db.prisma.conversationIndex.findMany({
    ...page,
    where: {
      ...page.where,
      ...(outcome && { outcomes: { has: outcome } }),
      ...(search && matching(search)),
    },
    select: {
      id: true,
      createdAt: true,
      outcomes: true,
      conversation: {
        select: {
          lead: { select: { id: true, messages: true } },
          turns: { select: { question: true }, orderBy: [{ createdAt: "asc" }, { id: "asc" }] },
        },
      },
    },
  });
  return toPage(
    rows,
    input.limit,
    ({ createdAt, id }) => [createdAt, id],
    ({ id, createdAt, outcomes, conversation: { lead, turns } }) => ({
      id,
      startedAt: createdAt.toISOString(),
      firstQuestion: (turns[0]?.question ?? lead?.messages[0] ?? "").slice(0, TITLE_CHARACTERS).toWellFormed(),
      turns: turns.length,
      outcomes: outcomes as TurnLabel[],
      leadId: lead?.id ?? null,
    }),
  );
}
