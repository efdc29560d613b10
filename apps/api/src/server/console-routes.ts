import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import { BACKUP_PATH, LEADS_CSV_PATH } from "@pats/client/contract";
import type { FastifyInstance, FastifyReply } from "fastify";
import { requireOwner } from "../features/auth/guards.ts";
import { watchChecks } from "../features/checks/watch-checks.ts";
import { closerOf } from "../features/gaps/close-answered-gaps.ts";
import { leadsCsv } from "../features/leads/leads-csv.ts";
import { streamBackup } from "../features/settings/download-backup.ts";
import type { App } from "../platform/app.ts";
import { Refusal } from "../platform/http/refusal.ts";
import { PACKAGE_ROOT } from "../platform/package-root.ts";
import { datedName } from "../platform/storage/backup/write-backup.ts";

const BUILT = join(PACKAGE_ROOT, "apps", "admin", "dist");

/** The console's pages, background jobs and downloads. The pages hold no data, so they need no sign-in. */
export async function consoleRoutes(server: FastifyInstance, app: App): Promise<void> {
  for (const job of [closerOf(app), watchChecks(app)]) {
    void job.run();
    server.addHook("onClose", () => job.stop());
  }

  await server.register(fastifyStatic, {
    root: join(BUILT, "assets"),
    prefix: "/admin/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "1y",
  });
  const unkept = (response: FastifyReply): FastifyReply =>
    response.headers({ "cache-control": "no-store", "x-robots-tag": "noindex" });
  for (const path of ["/admin", "/admin/*"]) {
    server.get(path, (_request, response) => unkept(response).sendFile("index.html", BUILT, { cacheControl: false }));
  }

  function offer(path: string, type: string, name: () => string, content: () => unknown): void {
    server.get(path, async (request, response) => {
      try {
        await requireOwner({ app, request, response });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return response.code(error.reason === "sign-in-required" ? 401 : 403).send(error.message);
      }
      const body = await content();
      return unkept(response).type(type).header("content-disposition", `attachment; filename="${name()}"`).send(body);
    });
  }
  offer(
    LEADS_CSV_PATH,
    "text/csv; charset=utf-8",
    () => "leads.csv",
    () => leadsCsv(app),
  );
  offer(
    BACKUP_PATH,
    "application/gzip",
    () => datedName("pats"),
    () => streamBackup(app.db),
  );
}
