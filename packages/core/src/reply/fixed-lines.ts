/** Frozen: a reply ends with it exactly when it is a gap. */
export const refusalSentence = (owner: { readonly name: string; readonly email: string }): string =>
  `That's not in my notes. You can ask ${owner.name} directly at ${owner.email}.`;

export const UNAVAILABLE: Readonly<Record<"blocked" | "timeout", string>> = {
  blocked: "I couldn't put together an answer that I can back up. Please try again, or ask it another way.",
  timeout: "That took too long, so I stopped. Please try again in a moment.",
};

export const ASK_SEPARATELY: string =
  "Your message asks something else too. Send that question on its own, and I'll look it up.";

/** It promises no delivery, because mail may be off or delayed. */
export const DETAILS_SAVED: string = "Your details are saved for {name}.";
