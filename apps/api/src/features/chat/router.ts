import { chatContract, type Routes } from "@pats/client/contract";
import { implement } from "../../platform/http/implement.ts";
import { procedure } from "../../platform/http/trpc.ts";
import { makeBrief } from "../briefs/make-brief.ts";
import { callerOf } from "../limits/proxies.ts";
import { ask } from "./ask.ts";
import { startConversation } from "./conversation.ts";
import { questionsToAskNext } from "./next.ts";
import { citedPassage } from "./passage.ts";
import { profileOf } from "./profile.ts";
import { markUnhelpful } from "./unhelpful.ts";

export const chatRouter: Routes<typeof chatContract> = implement(procedure, chatContract, {
  profile: ({ app }) => profileOf(app.site.current.config),
  start: async (context) => ({ conversation: await startConversation(context.app, callerOf(context)) }),
  ask: (context, input) => ask(context.app, input, callerOf(context).ip).then(({ blocks: _, ...reply }) => reply),
  reply: async (context, input) => {
    const { blocks, ...reply } = await ask(context.app, input, callerOf(context).ip);
    return { ...reply, answer: blocks ?? [{ type: "line", text: reply.answer }] };
  },
  next: async ({ app }, { conversation }) => ({ questions: await questionsToAskNext(app, conversation) }),
  unhelpful: (context, { conversation, requestId }) =>
    markUnhelpful(context.app, conversation, requestId, callerOf(context).ip),
  brief: async (context, input) => ({ url: await makeBrief(context.app, input, callerOf(context).ip) }),
  passage: ({ app }, { url }) => citedPassage(app.site.current.manifest, url),
});
