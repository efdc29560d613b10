import { followNotes } from "@pats/core/posting";
import type { Site } from "@pats/core/site";
import { memoize } from "@pats/core/text";
import type { FastifyInstance } from "fastify";
import { LRUCache } from "lru-cache";
import type { Brief } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { utcDay } from "../../platform/storage/period.ts";
import { evidenceStyles } from "../evidence/styles.ts";
import type { TurnMemory } from "../turn/types.ts";
import { stateOf } from "./make-brief.ts";
import { briefPage, gonePage, STYLES_PATH } from "./pages.ts";
import { BRIEF_RULES } from "./styles.ts";

const CACHED_PAGES = 50;

interface Opening {
  Params: { token: string };
  Querystring: { preview?: string };
}

/** Drawn once a day for each version of the notes, because drawing one may mean searching them for every row. */
const pagesOf = memoize((_site: Site) => new LRUCache<string, string>({ max: CACHED_PAGES }));

async function render({ db, now }: App, site: Site, { turnId, expiresAt }: Brief): Promise<string> {
  const turn = await db.prisma.turn.findUnique({ where: { id: turnId }, select: { memory: true } });
  const compared = (turn?.memory as TurnMemory | undefined)?.comparison;
  const today = utcDay(now());
  return briefPage(site, compared && followNotes(compared, site.manifest, today), today, expiresAt);
}

/** The pages that briefs' links lead to. */
export function briefRoutes(server: FastifyInstance, app: App): void {
  const { prisma } = app.db;

  server.get(STYLES_PATH, (_request, reply) =>
    reply.type("text/css; charset=utf-8").send(evidenceStyles(app.site.current.config) + BRIEF_RULES),
  );

  server.get<Opening>("/brief/:token", async ({ params: { token }, query, method }, reply) => {
    // Nothing may keep a copy, so that a revoked brief or a private passage is gone at once.
    reply
      .type("text/html; charset=utf-8")
      .headers({ "cache-control": "no-store", "x-robots-tag": "noindex, nofollow" });
    const [site, now] = [app.site.current, app.now()];
    const brief = /^[\w-]+$/.test(token) ? await prisma.brief.findUnique({ where: { token } }) : null;
    if (!brief || stateOf(brief, now) !== "live") return reply.code(404).send(gonePage(site));

    if (method === "GET" && query.preview === undefined)
      await prisma.brief.updateMany({ where: { token }, data: { opens: { increment: 1 }, lastOpenedAt: now } });
    const key = `${token} ${utcDay(now)}`;
    const page = pagesOf(site).get(key) ?? (await render(app, site, brief));
    pagesOf(site).set(key, page);
    return page;
  });
}
