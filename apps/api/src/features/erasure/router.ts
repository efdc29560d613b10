import { adminContract, type Routes } from "@pats/client/contract";
import { implement, OK } from "../../platform/http/implement.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { erasePlanned, planErasure } from "./erase-visitor.ts";

export const erasureRouter: Routes<typeof adminContract.erasure> = implement(ownerProcedure, adminContract.erasure, {
  plan: ({ app }, { id }) => planErasure(app, id),
  erase: ({ app }, input) => erasePlanned(app, input).then(() => OK),
});
