import type { Token } from "../text/index.ts";
import { isOwnersPronoun, NAME, type Persona } from "./persona.ts";
import type { Slot } from "./wording.ts";

/** How the draft has spoken of the owner so far. */
export interface Usage {
  readonly persona: Persona;
  /** Somebody else was just mentioned, so only the name can mean the owner. */
  readonly needsName: boolean;
  /** The owner was last called "they". */
  readonly plural: boolean;
  /** The owner was the last subject, so "also" adds nothing. */
  readonly mayAddAlso: boolean;
}

export interface Match {
  readonly end: number;
  readonly plural: boolean;
}

/** Case tells "Polish" from "polish" and "US" from "us", except where a sentence starts. */
function sameCase(drafted: Token, written: Token, atStart: boolean): boolean {
  if (drafted.kind !== "word" || drafted.key === NAME) return true;
  const shouts = ({ text }: Token): boolean => /^\p{Lu}{2}/u.test(text);
  return shouts(drafted) === shouts(written) && (atStart || drafted.capitalised === written.capitalised);
}

/** How many tokens at `at` fill the slot, or undefined if they do not. */
function fill(slot: Slot, draft: readonly Token[], at: number, usage: Usage, atStart: boolean): number | undefined {
  const token = draft[at];
  const key = token?.key;
  const one = (fits: boolean): number | undefined => (fits ? 1 : undefined);
  switch (slot.kind) {
    case "literal":
      return one(token?.key === slot.token.key && sameCase(token, slot.token, atStart));
    case "choice":
      return key && slot.keys.includes(key) ? 1 : slot.keys.includes("") ? 0 : undefined;
    case "numeral":
      return one(slot.keys.includes(key ?? "") && /^\d/.test(token?.text ?? ""));
    case "verb":
      return one(key === (usage.plural ? slot.plural : slot.singular));
    case "owner": {
      if (key === NAME && (slot.role === "subject" || slot.role === "object")) return 1;
      if (key === NAME) return slot.role !== "reflexive" && draft[at + 1]?.key === "'s" ? 2 : undefined;
      const isPronoun = !slot.byName && !usage.needsName && isOwnersPronoun(key, usage.persona, slot.role);
      return one(isPronoun) ?? (slot.optional ? 0 : undefined);
    }
  }
}

/** Reads the draft from `from` against the slots. It never goes back, so its cost is the draft's length. */
export function match(slots: readonly Slot[], draft: readonly Token[], from: number, start: Usage): Match | undefined {
  const opensWithOwner = slots[0]?.kind === "owner" && slots[0].role === "subject";
  let usage = start;
  let at = from;
  for (const [place, slot] of slots.entries()) {
    // "Also" may come or go between the owner and the verb.
    if (opensWithOwner && (place === 1 || place === 2)) {
      const [written, drafted] = [slot.kind === "literal" && slot.token.key === "also", draft[at]?.key === "also"];
      if (written && !drafted) continue;
      if (drafted && !written && usage.mayAddAlso) at += 1;
    }
    const length = fill(slot, draft, at, usage, at === from || (opensWithOwner && place === 1));
    if (length === undefined) return undefined;
    if (slot.kind === "owner" && length > 0) {
      usage = {
        ...usage,
        needsName: false,
        plural: slot.role === "subject" ? draft[at]?.key === "they" : usage.plural,
      };
    }
    at += length;
  }
  return { end: at, plural: usage.plural };
}
