import { reasonOf } from "@pats/client";

const EXPLANATIONS: Partial<Record<ReturnType<typeof reasonOf>, string>> = {
  "rate-limited": "That's a lot of questions at once. Give it a minute, then try again.",
  "too-long": "That message is too long. Shorten it, or send it in parts.",
  "origin-not-allowed": "This chat isn't switched on for this site.",
};

/** A failed call, in calm words. */
export function explain(error: Error): string {
  const reason = reasonOf(error);
  if (reason === "bad-input") return error.message;
  const known = EXPLANATIONS[reason];
  if (known) return known;
  if (!navigator.onLine) return "You seem to be offline. Try again when you're back.";
  if (error.cause instanceof DOMException && error.cause.name === "TimeoutError") {
    return "The server is taking too long to reply.";
  }
  return "The chat can't be reached just now.";
}
