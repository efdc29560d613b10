import type { FastifyReply, FastifyRequest } from "fastify";
import { isSignedIn } from "../features/auth/session.ts";
import { htmlPage } from "../features/web/html-page.ts";
import type { App } from "../platform/app.ts";
import { errorShape } from "../platform/http/error-shape.ts";
import { Refusal } from "../platform/http/refusal.ts";

/** What holds nothing of the owner's, or asks for sign-in by itself. A batch of calls is not among them. */
const ALWAYS_SERVED =
  /^\/(?:healthz|admin(?:\/[\w./-]*)?|trpc\/(?:auth|admin)\.[\w.]+|widget\/(?:page\.css|icon\.svg))(?:\?|$)/;

const MESSAGE = "This chat is not ready yet. Please come back soon.";
const BODY = `<main>
<h1>Not ready yet</h1>
<p class="lede">This chat is still being set up. Please come back soon.</p>
<nav><a href="/admin">Owner's console</a></nav>
</main>`;

/** Until set-up is finished, only the owner is served. */
export async function turnAwayUntilReady(
  app: App,
  request: FastifyRequest,
  response: FastifyReply,
): Promise<FastifyReply | undefined> {
  const { url } = request;
  if (app.site.state.ready || (ALWAYS_SERVED.test(url) && !url.includes(".."))) return undefined;
  if (await isSignedIn({ app, request })) return undefined;
  response.header("cache-control", "no-store");
  // A page that already has the snippet shows no launcher, and no error.
  if (url.startsWith("/widget.js")) return response.type("text/javascript").send("");
  response.code(503);
  if (url.startsWith("/trpc/")) return response.send({ error: errorShape(new Refusal("unavailable", MESSAGE)) });
  const page = { title: "Not ready yet", description: MESSAGE, styles: "/widget/page.css", body: BODY };
  return response.type("text/html; charset=utf-8").send(htmlPage(app.site.current.config, page));
}
