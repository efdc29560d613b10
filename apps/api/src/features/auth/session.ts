import type { CookieSerializeOptions } from "@fastify/cookie";
import { hashToken } from "../../platform/hash-token.ts";
import type { Context } from "../../platform/http/trpc.ts";
import { newToken } from "./secrets.ts";

const COOKIE = "pats_session";
const SESSION_SECONDS = 30 * 86_400;

function cookieOptions({ app, request }: Context): CookieSerializeOptions {
  // `protocol` believes a trusted proxy. Behind any other, the browser's Origin or the public URL tells.
  const secure =
    request.protocol === "https" ||
    request.headers.origin?.startsWith("https:") ||
    app.site.current.config.publicUrl === `https://${request.host}`;
  return { httpOnly: true, sameSite: "strict", path: "/", secure };
}

const tokenHashOf = ({ request }: Pick<Context, "request">): string => hashToken(request.cookies[COOKIE] ?? "");

export async function startSession(context: Context, credentialHash: string): Promise<void> {
  const { app, response } = context;
  const now = app.now();
  const token = newToken();
  const expiresAt = new Date(now.getTime() + SESSION_SECONDS * 1000);
  await app.db.prisma.session.deleteMany({
    where: { OR: [{ expiresAt: { lte: now } }, { tokenHash: tokenHashOf(context) }] },
  });
  await app.db.prisma.session.create({ data: { tokenHash: hashToken(token), credentialHash, expiresAt } });
  response.setCookie(COOKIE, token, { ...cookieOptions(context), maxAge: SESSION_SECONDS });
}

export async function isSignedIn(context: Omit<Context, "response">): Promise<boolean> {
  const { app, request } = context;
  if (!request.cookies[COOKIE]) return false;
  const where = { tokenHash: tokenHashOf(context), expiresAt: { gt: app.now() } };
  return (await app.db.prisma.session.count({ where })) > 0;
}

export async function endSession(context: Context): Promise<void> {
  await context.app.db.prisma.session.deleteMany({ where: { tokenHash: tokenHashOf(context) } });
  context.response.clearCookie(COOKIE, cookieOptions(context));
}
