import { authContract, type Routes } from "@pats/client/contract";
import { implement, OK } from "../../platform/http/implement.ts";
import { ownPageProcedure } from "./guards.ts";
import { endSession } from "./session.ts";
import { readSignInStatus, setUp, signIn } from "./sign-in.ts";

export const authRouter: Routes<typeof authContract> = implement(ownPageProcedure, authContract, {
  status: readSignInStatus,
  signIn: (context, { password }) => signIn(context, password).then(() => OK),
  setUp: (context, input) => setUp(context, input).then(() => OK),
  signOut: (context) => endSession(context).then(() => OK),
});
