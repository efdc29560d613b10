export type { Block, BlockOf, Citation } from "@pats/core/turn";
export type { Ask, BlockReply, ErrorReason, PatsRouter, Profile, Reply } from "./contract/index.ts";
export { type ClientOptions, createPatsClient, type PatsClient } from "./create-client.ts";
export { isPatsError, type PatsError, reasonOf } from "./errors.ts";
export { createPatsQueries, type PatsQueries } from "./queries.ts";
