import { isOwnOrigin } from "../../platform/http/origins.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { type Context, procedure } from "../../platform/http/trpc.ts";
import { isSignedIn } from "./session.ts";

/**
 * The defence against forged requests. The cookie's SameSite is not enough, because the owner's portfolio is often
 * on a sibling domain; and Origin is not enough, because a link or an image sends none.
 */
function requireOwnPage({ app, request }: Context): void {
  const site = request.headers["sec-fetch-site"];
  if (isOwnOrigin(request, app.site.current.config) && site !== "same-site" && site !== "cross-site") return;
  throw new Refusal("origin-not-allowed", "The console answers only its own pages.");
}

export async function requireOwner(context: Context): Promise<void> {
  requireOwnPage(context);
  if (!(await isSignedIn(context))) throw new Refusal("sign-in-required", "Please sign in.");
}

/** For a stranger too, but not from another site's page. */
export const ownPageProcedure: typeof procedure = procedure.use(({ ctx, next }) => {
  requireOwnPage(ctx);
  return next();
});

export const ownerProcedure: typeof procedure = procedure.use(async ({ ctx, next }) => {
  await requireOwner(ctx);
  return next();
});
