export * from "./blocks.ts";
export * from "./names.ts";
export * from "./posting-blocks.ts";
export type * from "./types.ts";
