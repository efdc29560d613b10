import type { SignInStatus } from "@pats/client/contract";
import { Refusal } from "../../platform/http/refusal.ts";
import type { Context } from "../../platform/http/trpc.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { isSetUpLink, readPassword, replacePassword } from "./credentials.ts";
import { hashPassword, matchesPassword } from "./secrets.ts";
import { isSignedIn, startSession } from "./session.ts";
import { throttled } from "./throttle.ts";

const NO_PASSWORD = "There is no password yet. Open the set-up link that the server printed, or run pats password.";
const DEAD_LINK = "This link has been used or has expired. Run pats password for a new one.";

export async function readSignInStatus(context: Context): Promise<SignInStatus> {
  const stored = await readPassword(context.app.db.prisma);
  if (!stored) return { state: "needs-setup", passwordFromEnvironment: false };
  const state = (await isSignedIn(context)) ? "signed-in" : "signed-out";
  return { state, passwordFromEnvironment: stored.kind === "environment" };
}

export function signIn(context: Context, password: string): Promise<void> {
  return throttled(context, async () => {
    const stored = await readPassword(context.app.db.prisma);
    if (!stored) throw new Refusal("sign-in-required", NO_PASSWORD);
    if (!(await matchesPassword(password, stored.hash))) throw new Refusal("sign-in-required", "Wrong password.");
    await startSession(context, stored.hash);
  });
}

export function setUp(context: Context, { token, password }: { token: string; password: string }): Promise<void> {
  const { app } = context;
  return throttled(context, async () => {
    const hash = await hashPassword(password);
    const used = await exclusively(app.db, "credentials", async (tx) => {
      if (!(await isSetUpLink(tx, token, app.now()))) return false;
      await replacePassword(tx, { kind: "chosen", hash });
      return true;
    });
    if (!used) throw new Refusal("sign-in-required", DEAD_LINK);
    await startSession(context, hash);
  });
}
