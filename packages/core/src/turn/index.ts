export * from "./blocks.ts";
export * from "./names.ts";
export * from "./plain-text.ts";
export * from "./posting-blocks.ts";
export * from "./reply.ts";
export type * from "./types.ts";
