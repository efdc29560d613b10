import { adminContract, type Brief, type Page, type PageInput, type Routes } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { implement } from "../../platform/http/implement.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { newestFirst, toPage } from "../../platform/storage/paging.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { briefPath, stateOf } from "./make-brief.ts";

async function listBriefs(app: App, input: PageInput): Promise<Page<Brief>> {
  return toPage(
    await app.db.prisma.brief.findMany(newestFirst(input)),
    input.limit,
    ({ createdAt, id }) => [createdAt, id],
    (brief) => ({
      id: brief.id,
      conversationId: brief.conversationId,
      role: brief.role,
      previewUrl: `${briefPath(brief)}?preview`,
      state: stateOf(brief, app.now()),
      createdAt: brief.createdAt.toISOString(),
      expiresAt: brief.expiresAt.toISOString(),
      opens: brief.opens,
      lastOpenedAt: brief.lastOpenedAt?.toISOString() ?? null,
    }),
  );
}

async function revokeBrief({ db }: App, id: string, revoked: boolean): Promise<{ ok: true }> {
  const { count } = await db.prisma.brief.updateMany({ where: { id }, data: { revoked } });
  if (count === 0) throw new Refusal("not-found", "That brief is no longer stored.");
  return { ok: true };
}

export const briefsRouter: Routes<typeof adminContract.briefs> = implement(ownerProcedure, adminContract.briefs, {
  list: ({ app }, input) => listBriefs(app, input),
  revoke: ({ app }, { id, revoked }) => revokeBrief(app, id, revoked),
});
