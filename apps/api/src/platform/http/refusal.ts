import type { ErrorReason } from "@pats/client/contract";
import { type TRPC_ERROR_CODE_KEY, TRPCError } from "@trpc/server";

const CODES: Record<ErrorReason, TRPC_ERROR_CODE_KEY> = {
  "bad-input": "BAD_REQUEST",
  "too-long": "BAD_REQUEST",
  "rate-limited": "TOO_MANY_REQUESTS",
  "conversation-closed": "NOT_FOUND",
  "origin-not-allowed": "FORBIDDEN",
  "sign-in-required": "UNAUTHORIZED",
  "not-found": "NOT_FOUND",
  unavailable: "SERVICE_UNAVAILABLE",
};

/** A call turned away on purpose. Its message reaches the caller; that of any other error does not. */
export class Refusal extends TRPCError {
  readonly reason: ErrorReason;
  readonly retryAfterSeconds: number | undefined;

  constructor(reason: ErrorReason, message: string, retryAfterSeconds?: number) {
    super({ code: CODES[reason], message });
    this.reason = reason;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}
