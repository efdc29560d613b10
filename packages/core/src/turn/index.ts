export * from "./blocks.ts";
export * from "./posting-blocks.ts";
export type * from "./types.ts";
