import type { TRPCBuiltRouter } from "@trpc/server";
import { adminContract, authContract } from "./admin/index.ts";
import { chatContract } from "./chat.ts";
import type { ErrorShape } from "./errors.ts";
import type { Routes } from "./procedure.ts";

export * from "./admin/index.ts";
export * from "./chat.ts";
export type * from "./errors.ts";
export type { Routes } from "./procedure.ts";
export type * from "./widget-settings.ts";

export const contract = { chat: chatContract, auth: authContract, admin: adminContract };

/** The server's router as a client sees it, with nothing of the server behind it. */
export type PatsRouter = TRPCBuiltRouter<
  { ctx: object; meta: object; errorShape: ErrorShape; transformer: false },
  Routes<typeof contract>
>;
