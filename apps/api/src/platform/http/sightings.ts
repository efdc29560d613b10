import { memoize } from "@pats/core/text";
import { LRUCache } from "lru-cache";
import type { App } from "../app.ts";

/** A site whose pages have loaded or called the widget. */
export interface Sighting {
  readonly origin: string;
  readonly lastSeenAt: Date;
  /** Whether the config lists it now. */
  readonly allowed: boolean;
}

const PREFIX = "sighting:";
const NOTE_EVERY_MS = 60_000;
/** Anyone can claim any origin, so only this many unlisted ones are noted in a minute, and kept. */
const UNLISTED = 10;

const notedBy = memoize((_app: App) => new LRUCache<string, true>({ ttl: NOTE_EVERY_MS, ttlAutopurge: true }));

async function storeSighting(app: App, origin: string): Promise<void> {
  const listed = app.site.current.config.origins.map((each) => PREFIX + each);
  const { setting } = app.db.prisma;
  const sighting = { key: PREFIX + origin, value: app.now().toISOString() };
  await setting.upsert({ where: { key: sighting.key }, create: sighting, update: sighting });
  const surplus = await setting.findMany({
    where: { key: { startsWith: PREFIX, notIn: listed } },
    orderBy: { value: "desc" },
    skip: UNLISTED,
  });
  if (surplus.length > 0) await setting.deleteMany({ where: { key: { in: surplus.map(({ key }) => key) } } });
}

/** Notes the origin of `url` in the background. */
export function noteSighting(app: App, url: string): void {
  const { origin = "" } = URL.parse(url) ?? {};
  if (!/^https?:\/\/.{1,260}$/.test(origin)) return;
  const { origins } = app.site.current.config;
  const noted = notedBy(app);
  if (noted.has(origin) || (noted.size >= origins.length + UNLISTED && !origins.includes(origin))) return;
  noted.set(origin, true);
  storeSighting(app, origin).catch((err) => app.log.warn({ err }, "could not note a sighting"));
}

/** The latest first. */
export async function readSightings(app: App): Promise<Sighting[]> {
  const rows = await app.db.prisma.setting.findMany({
    where: { key: { startsWith: PREFIX } },
    orderBy: { value: "desc" },
  });
  return rows.map(({ key, value }) => {
    const origin = key.slice(PREFIX.length);
    return { origin, lastSeenAt: new Date(value), allowed: app.site.current.config.origins.includes(origin) };
  });
}
