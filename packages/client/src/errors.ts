import { isTRPCClientError, type TRPCClientError } from "@trpc/client";
import type { ErrorReason, PatsRouter } from "./contract/index.ts";

export type PatsError = TRPCClientError<PatsRouter>;

export function isPatsError(error: unknown): error is PatsError {
  return isTRPCClientError<PatsRouter>(error);
}

/** Why a call failed. `unreachable` means that no PATS server answered. */
export function reasonOf(error: unknown): ErrorReason | "unreachable" {
  return (isPatsError(error) ? error.data?.reason : undefined) ?? "unreachable";
}
