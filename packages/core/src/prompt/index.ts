export { type PromptMessage, promptMessages, REMEMBERED_EXCHANGES } from "./prompt-messages.ts";
export { promptPrefix } from "./prompt-prefix.ts";
export { promptQuotes, promptTone } from "./prompt-tone.ts";
export { renderNotes } from "./render-notes.ts";
