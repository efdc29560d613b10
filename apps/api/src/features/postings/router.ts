import { adminContract, type Routes } from "@pats/client/contract";
import { implement } from "../../platform/http/implement.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { answerTerm, dismissTerm, listTerms } from "./terms.ts";

const ok = (): { ok: true } => ({ ok: true });

export const postingsRouter: Routes<typeof adminContract.postings> = implement(ownerProcedure, adminContract.postings, {
  terms: ({ app }, { dismissed }) => listTerms(app, dismissed),
  answer: ({ app }, answer) => answerTerm(app, answer).then(ok),
  dismiss: ({ app }, { key, dismissed }) => dismissTerm(app, key, dismissed).then(ok),
});
