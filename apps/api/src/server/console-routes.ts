import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import { LEADS_CSV_PATH } from "@pats/client/contract";
import type { FastifyInstance, FastifyReply } from "fastify";
import { requireOwner } from "../features/auth/guards.ts";
import { watchChecks } from "../features/checks/watch-checks.ts";
import { closerOf } from "../features/gaps/close-answered-gaps.ts";
import { leadsCsv } from "../features/leads/leads-csv.ts";
import type { App } from "../platform/app.ts";
import { Refusal } from "../platform/http/refusal.ts";
import { PACKAGE_ROOT } from "../platform/package-root.ts";

const BUILT = join(PACKAGE_ROOT, "apps", "admin", "dist");

/** The console's pages, background jobs and one download. The pages hold no data, so they need no sign-in. */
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

  server.get(LEADS_CSV_PATH, async (request, response) => {
    try {
      await requireOwner({ app, request, response });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return response.code(error.reason === "sign-in-required" ? 401 : 403).send(error.message);
    }
    return unkept(response)
      .type("text/csv; charset=utf-8")
      .header("content-disposition", 'attachment; filename="leads.csv"')
      .send(leadsCsv(app));
  });
}
