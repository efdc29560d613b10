import { adminContract, type Routes } from "@pats/client/contract";
import { implement, OK } from "../../platform/http/implement.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { addPrompts, askCheck } from "./ask-checks.ts";
import { keepCheck, removeCheck } from "./keep-check.ts";
import { readChecks } from "./read-checks.ts";

export const checksRouter: Routes<typeof adminContract.checks> = implement(ownerProcedure, adminContract.checks, {
  list: ({ app }) => addPrompts(app).then(() => readChecks(app)),
  keep: ({ app }, { turnId }) => keepCheck(app, turnId).then(() => OK),
  ask: ({ app }, { id }) => askCheck(app, id),
  remove: ({ app }, { id }) => removeCheck(app, id).then(() => OK),
});
