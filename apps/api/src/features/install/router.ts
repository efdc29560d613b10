import { adminContract, type Routes } from "@pats/client/contract";
import { implement } from "../../platform/http/implement.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { readInstall } from "./read-install.ts";

export const installRouter: Routes<typeof adminContract.install> = implement(ownerProcedure, adminContract.install, {
  get: ({ app, request }) => readInstall(app, request),
});
