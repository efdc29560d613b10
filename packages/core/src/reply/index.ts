export { afterwordsOf } from "./afterwords.ts";
export { type Composed, composeReply } from "./compose-reply.ts";
export type { ReplyContext } from "./context.ts";
export { refusalSentence } from "./fixed-lines.ts";
