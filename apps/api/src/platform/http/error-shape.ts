import type { ErrorReason, ErrorShape } from "@pats/client/contract";
import type { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";
import { ZodError } from "zod";
import { Refusal } from "./refusal.ts";

const UNAVAILABLE = new Refusal("unavailable", "I can't answer right now. Please try again in a moment.");
const MESSAGE_CHARACTERS = 500;

/** Whether the server, and not its caller, is at fault. */
export function isServerFault(error: TRPCError): boolean {
  return !(error instanceof Refusal) && getHTTPStatusCodeFromError(error) >= 500;
}

function reasonOf(error: TRPCError): ErrorReason {
  if (error instanceof Refusal) return error.reason;
  if (error.code === "NOT_FOUND") return "not-found";
  return error.code === "PAYLOAD_TOO_LARGE" ? "too-long" : "bad-input";
}

function messageOf({ cause, message }: TRPCError): string {
  if (!(cause instanceof ZodError)) return message;
  return cause.issues.map((issue) => [...issue.path, issue.message].map(String).join(": ")).join("; ");
}

/** All that a caller learns of an error. A fault in the server gives one calm line and nothing of its cause. */
export function errorShape(thrown: TRPCError): ErrorShape {
  const error = isServerFault(thrown) ? UNAVAILABLE : thrown;
  return {
    message: messageOf(error).slice(0, MESSAGE_CHARACTERS),
    code: TRPC_ERROR_CODES_BY_KEY[error.code],
    data: {
      code: error.code,
      httpStatus: getHTTPStatusCodeFromError(error),
      reason: reasonOf(error),
      retryAfterSeconds: error instanceof Refusal ? error.retryAfterSeconds : undefined,
    },
  };
}
