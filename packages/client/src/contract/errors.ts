import type { TRPC_ERROR_CODE_KEY, TRPC_ERROR_CODE_NUMBER } from "@trpc/server";

/** Why a call failed, in terms that a caller can act on. */
export type ErrorReason =
  | "bad-input"
  | "too-long"
  | "rate-limited"
  /** Unknown, closed after a quiet day, or out of turns: start a new one. */
  | "conversation-closed"
  | "origin-not-allowed"
  | "sign-in-required"
  | "not-found"
  | "unavailable";

export interface ErrorShape {
  /** Calm, and fit to show. */
  message: string;
  code: TRPC_ERROR_CODE_NUMBER;
  data: {
    code: TRPC_ERROR_CODE_KEY;
    httpStatus: number;
    reason: ErrorReason;
    /** With `rate-limited`: how long until the limit lifts. */
    retryAfterSeconds?: number | undefined;
  };
}
