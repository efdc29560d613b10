import { chatContract, type Routes } from "@pats/client/contract";
import { implement } from "../../platform/http/implement.ts";
import { procedure } from "../../platform/http/trpc.ts";
import { ask } from "./ask.ts";
import { startConversation } from "./conversation.ts";
import { questionsToAskNext } from "./next.ts";
import { citedPassage } from "./passage.ts";
import { profileOf } from "./profile.ts";
import { markUnhelpful } from "./unhelpful.ts";

export const chatRouter: Routes<typeof chatContract> = implement(procedure, chatContract, {
  profile: ({ app }) => profileOf(app.site.current.config),
  start: async ({ app, request }) => ({ conversation: await startConversation(app, request.ip) }),
  ask: ({ app, request }, input) => ask(app, input, request.ip).then(({ blocks: _, ...reply }) => reply),
  reply: async ({ app, request }, input) => {
    const { blocks, ...reply } = await ask(app, input, request.ip);
    return { ...reply, answer: blocks ?? [{ type: "line", text: reply.answer }] };
  },
  next: async ({ app }, { conversation }) => ({ questions: await questionsToAskNext(app, conversation) }),
  unhelpful: ({ app, request }, { conversation, requestId }) => markUnhelpful(app, conversation, requestId, request.ip),
  passage: ({ app }, { url }) => citedPassage(app.site.current.manifest, url),
});
