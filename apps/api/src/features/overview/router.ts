import { adminContract, type Routes } from "@pats/client/contract";
import { implement } from "../../platform/http/implement.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { readAttention } from "./read-attention.ts";
import { readOverview } from "./read-overview.ts";

export const overviewRouter: Routes<typeof adminContract.overview> = implement(ownerProcedure, adminContract.overview, {
  get: ({ app }, { days }) => readOverview(app, days),
  attention: ({ app }) => readAttention(app),
});
