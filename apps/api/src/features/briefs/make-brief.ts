import { randomBytes } from "node:crypto";
import { NIL, v7 as uuid } from "uuid";
import type { Brief } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { hashToken } from "../../platform/hash-token.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { DAY_MS } from "../../platform/storage/period.ts";
import { allowed } from "../limits/allowance.ts";
import { tooMany } from "../limits/too-many.ts";
import type { TurnMemory } from "../turn/types.ts";

/** Longer than most hiring takes. */
const BRIEF_DAYS = 60;

export function stateOf({ revoked, expiresAt }: Brief, now: Date): "live" | "expired" | "revoked" {
  return revoked ? "revoked" : expiresAt > now ? "live" : "expired";
}

export const briefPath = ({ token }: Brief): string => `/brief/${token}`;

interface Wanted {
  readonly conversation: string;
  readonly requestId?: string | undefined;
}

/** `chat.brief`: the address of a brief on the last posting up to that reply, or on the owner alone if there is none. */
export async function makeBrief(app: App, { conversation, requestId }: Wanted, ip: string): Promise<string> {
  const { prisma } = app.db;
  const found = await prisma.conversation.findUnique({
    where: { tokenHash: hashToken(conversation) },
    include: {
      turns: { orderBy: [{ createdAt: "asc" }, { id: "asc" }], select: { id: true, requestId: true, memory: true } },
    },
  });
  const upTo = found?.turns.findIndex((turn) => turn.requestId === requestId) ?? -1;
  if (!found || (requestId && upTo < 0)) throw new Refusal("not-found", "That conversation is no longer stored.");
  const turn = found.turns
    .slice(0, requestId ? upTo + 1 : undefined)
    .map(({ id, memory }) => ({ id, ...(memory as unknown as TurnMemory) }))
    .findLast(({ comparison }) => comparison);

  const now = app.now();
  const { publicUrl = "", retentionDays } = app.site.current.config;
  const key = { conversationId: found.id, turnId: turn?.id ?? NIL };
  if ((await prisma.brief.count({ where: key })) === 0) {
    const expiresAt = new Date(now.getTime() + Math.min(BRIEF_DAYS, retentionDays) * DAY_MS);
    const token = randomBytes(18).toString("base64url");
    const brief = { ...key, id: uuid(), token, role: turn?.comparison?.role ?? null, createdAt: now, expiresAt };
    const [data] = await allowed(app, ip, "briefs", [brief]);
    if (!data) throw tooMany("Too many briefs from this address.", DAY_MS - (now.getTime() % DAY_MS));
    await prisma.brief.createMany({ data, skipDuplicates: true });
  }
  const brief = await prisma.brief.findUniqueOrThrow({ where: { conversationId_turnId: key } });
  if (stateOf(brief, now) !== "live") throw new Refusal("not-found", "This brief is no longer available.");
  return publicUrl + briefPath(brief);
}
