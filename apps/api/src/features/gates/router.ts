import { adminContract, type Routes } from "@pats/client/contract";
import { implement } from "../../platform/http/implement.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { readGateStats } from "./gate-stats.ts";
import { listBlocked } from "./list-blocked.ts";

export const gatesRouter: Routes<typeof adminContract.gates> = implement(ownerProcedure, adminContract.gates, {
  stats: ({ app }, input) => readGateStats(app, input),
  blocked: ({ app }, input) => listBlocked(app, input),
});
