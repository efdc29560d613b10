import { reasonOf } from "@pats/client";
import type { ReactNode } from "react";

/** A failed call, in calm words. The server's own words name a limit and the true wait. */
export function explain(error: Error): string {
  const reason = reasonOf(error);
  if (reason === "too-long") return "That message is too long. Shorten it, or send it in parts.";
  if (reason === "origin-not-allowed") return "This chat isn't switched on for this site.";
  if (reason !== "unreachable") return error.message;
  if (!navigator.onLine) return "You seem to be offline. Try again when you're back.";
  if (error.cause instanceof DOMException && error.cause.name === "TimeoutError") {
    return "The server is taking too long to reply.";
  }
  return "The chat can't be reached just now.";
}

interface Props {
  children: ReactNode;
  /** How a screen reader is told. Absent for what is only part of the transcript. */
  role?: "alert" | "status";
  remedy?: string;
  disabled?: boolean;
  onRemedy(): void;
}

/** What went wrong, and the one thing that the visitor can do about it. */
export function Trouble({ children, role, remedy = "Try again", disabled, onRemedy }: Props): ReactNode {
  return (
    <p className="trouble" role={role}>
      <span>{children}</span>
      <button type="button" disabled={disabled} onClick={onRemedy}>
        {remedy}
      </button>
    </p>
  );
}
