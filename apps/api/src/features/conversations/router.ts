import { adminContract, type Routes } from "@pats/client/contract";
import { implement, OK } from "../../platform/http/implement.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { eraseConversation } from "../erasure/erase.ts";
import { listConversations } from "./list-conversations.ts";
import { readConversation } from "./read-conversation.ts";

export const conversationsRouter: Routes<typeof adminContract.conversations> = implement(
  ownerProcedure,
  adminContract.conversations,
  {
    list: ({ app }, input) => listConversations(app, input),
    get: ({ app }, { id }) => readConversation(app, id),
    delete: ({ app }, { id }) => eraseConversation(app.db, id).then(() => OK),
  },
);
