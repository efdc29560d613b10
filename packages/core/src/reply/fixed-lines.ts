// `{first}`, `{name}` and `{email}` are the owner's.

/** Frozen: a reply ends with it exactly when it is a gap. */
export const REFUSAL: string = "That's not in my notes. You can ask {name} directly at {email}.";

export const UNAVAILABLE: Readonly<Record<"blocked" | "timeout", string>> = {
  blocked: "I couldn't put together an answer that I can back up. You can try again, or reach {name} at {email}.",
  timeout: "I can't look that up properly just now. You can try again in a moment, or reach {name} at {email}.",
};

export const ASK_SEPARATELY: string =
  "Your message asks something else too. Send that question on its own, and I'll look it up.";

/** It promises no delivery, because mail may be off or delayed. */
export const DETAILS_SAVED: string = "Your details are saved for {name}.";

export const OFFER: string =
  "If you type your email address here, I'll pass it on to {first}. Or get in touch directly:";
export const DIRECTLY: string = "You can reach {first} here:";
export const CANNOT_BOOK: string = "I can't see {first}'s calendar, so a time is best agreed between you.";
export const RESUME: Readonly<Record<"linked" | "unlinked", string>> = {
  linked: "Here is {first}'s resume:",
  unlinked: "I don't have a resume to share, but {first} can be asked for one:",
};
