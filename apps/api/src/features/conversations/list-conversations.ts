import type { ConversationSummary, Outcome, Page, PageInput } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { newestFirst, toPage } from "../../platform/storage/paging.ts";
import { indexNewTurns } from "./search-index.ts";
import { readSearch } from "./search-words.ts";

const TITLE_CHARACTERS = 200;

export async function listConversations(
  { db }: App,
  { search, outcome, ...input }: PageInput & { search?: string; outcome?: Outcome },
): Promise<Page<ConversationSummary>> {
  const page = newestFirst(input);
  await indexNewTurns(db);
  const rows = await db.prisma.conversationIndex.findMany({
    ...page,
    where: {
      ...page.where,
      ...(outcome && { outcomes: { has: outcome } }),
      ...(search && {
        OR: readSearch(search).map((parts) => ({ AND: parts.map((contains) => ({ words: { contains } })) })),
      }),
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
      outcomes: outcomes as Outcome[],
      leadId: lead?.id ?? null,
    }),
  );
}
