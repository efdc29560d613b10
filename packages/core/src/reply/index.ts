export { type Composed, composeReply } from "./compose-reply.ts";
export { quoteAbout } from "./quotations.ts";
export type { ReplyContext } from "./reply-context.ts";
