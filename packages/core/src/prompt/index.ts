export { type PromptMessage, promptMessages, REMEMBERED_EXCHANGES } from "./prompt-messages.ts";
export { promptPrefix } from "./prompt-prefix.ts";
export { promptTone } from "./prompt-tone.ts";
