import type { WidgetSettings } from "@pats/client/contract";
import { firstName, type SiteConfig } from "@pats/core/site";
import { memoize } from "@pats/core/text";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { App } from "../../platform/app.ts";
import { type Asset, compressAsset, sendAsset } from "./asset.ts";
import { type BuiltWidget, readBuiltWidget } from "./built-widget.ts";
import { chatPage, demoPage, iconSvg, notFoundPage } from "./pages.ts";
import { paletteFor } from "./palette.ts";

const BRIEFLY = "public, max-age=300, stale-while-revalidate=86400";
const FOR_EVER = "public, max-age=31536000, immutable";
/** Time for the network and a sleeping server, on top of the turn's deadline. */
const GRACE_MS = 17_000;

function loaderAsset({ loader, chat }: BuiltWidget, { owner, widget }: SiteConfig, deadlineMs: number): Asset {
  const settings: WidgetSettings = {
    first: firstName(owner),
    position: widget.position,
    theme: widget.theme,
    palette: paletteFor(widget.accent),
    version: chat.hash,
    patienceMs: deadlineMs + GRACE_MS,
  };
  return compressAsset("text/javascript", `{const PATS_SETTINGS=${JSON.stringify(settings)};${loader}}`);
}

const sendPage = (reply: FastifyReply, page: string): FastifyReply =>
  reply.type("text/html; charset=utf-8").header("cache-control", "no-cache").send(page);

export const sendNotFound = (app: App, reply: FastifyReply): FastifyReply =>
  sendPage(reply.code(404), notFoundPage(app.site.current.config));

/** The loader, the chat's code, the full-page chat, the demo page, and the page for any unknown address. */
export function webRoutes(server: FastifyInstance, app: App): void {
  let built: BuiltWidget | undefined;
  const widget = async (): Promise<BuiltWidget> => (built ??= await readBuiltWidget());
  const loaderFor = memoize((config: SiteConfig) =>
    memoize((files: BuiltWidget) => loaderAsset(files, config, app.env.PATS_DEADLINE_MS)),
  );

  server.get("/widget.js", async (request, reply) =>
    sendAsset(request, reply, loaderFor(app.site.current.config)(await widget()), BRIEFLY),
  );

  // A loader from before an upgrade asks for a version that is gone, and gets today's under terms that let it move on.
  server.get<{ Querystring: { v?: string } }>("/widget/chat.js", async (request, reply) => {
    const { chat } = await widget();
    return sendAsset(request, reply, chat, request.query.v === chat.hash ? FOR_EVER : "no-cache");
  });

  server.get("/widget/page.css", async (request, reply) =>
    sendAsset(request, reply, (await widget()).pageStyles, BRIEFLY),
  );

  server.get("/widget/icon.svg", (_request, reply) =>
    reply.type("image/svg+xml").header("cache-control", BRIEFLY).send(iconSvg(app.site.current.config)),
  );

  server.get("/", (request, reply) => {
    const { config } = app.site.current;
    return sendPage(reply, demoPage(config, config.publicUrl ?? `${request.protocol}://${request.host}`));
  });

  // A listed site that forbids scripts may still frame this page.
  server.get("/chat", (_request, reply) => {
    const { config } = app.site.current;
    const framers = ["'self'", ...config.origins].join(" ");
    reply.removeHeader("x-frame-options");
    reply.header("content-security-policy", `default-src 'self'; base-uri 'none'; frame-ancestors ${framers}`);
    return sendPage(reply, chatPage(config));
  });

  server.get("/chat/", (_request, reply) => reply.redirect("/chat", 301));

  server.setNotFoundHandler((_request, reply) => sendNotFound(app, reply));
}
