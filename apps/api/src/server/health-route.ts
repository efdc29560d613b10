import type { FastifyInstance } from "fastify";
import type { App } from "../platform/app.ts";

const IDLE_AFTER_MS = 2 * 60_000;
const CHECK_WHEN_IDLE_MS = 60 * 60_000;

/** A database that can be read but not written fails every turn. */
const IS_WRITABLE = "SELECT WHERE current_setting('transaction_read_only') = 'off'";

/**
 * `/healthz`. A monitor that calls it every minute would keep a serverless PostgreSQL awake for good, so while nobody
 * uses the server a good result stands for an hour.
 */
export function healthRoute(server: FastifyInstance, app: App): void {
  const now = (): number => app.now().getTime();
  let usedAt = now();
  let goodAt = Number.NEGATIVE_INFINITY;
  server.addHook("onRequest", async ({ url }) => {
    if (url.startsWith("/trpc/")) usedAt = now();
  });

  async function isHealthy(): Promise<boolean> {
    const asleep = app.db.kind === "postgres" && now() - usedAt > IDLE_AFTER_MS;
    if (asleep && goodAt > usedAt && now() - goodAt < CHECK_WHEN_IDLE_MS) return true;
    const ok = (await app.db.query(IS_WRITABLE).catch(() => [])).length > 0;
    goodAt = ok ? now() : Number.NEGATIVE_INFINITY;
    return ok;
  }

  server.get("/healthz", async (_request, response) => {
    const ok = await isHealthy();
    return response
      .code(ok ? 200 : 503)
      .header("cache-control", "no-store")
      .send({ ok });
  });
}
