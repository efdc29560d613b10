import type { Token } from "../text/index.ts";
import type { Role } from "./persona.ts";
import type { Sentence } from "./source.ts";

/** One place in a sentence, and what a draft may put there. */
export type Slot =
  /** A token as it is written. */
  | { readonly kind: "literal"; readonly token: Token }
  /** One of these keys. The empty key lets the draft leave it out. */
  | { readonly kind: "choice"; readonly keys: readonly string[] }
  /** A figure with one of these keys, written in digits. */
  | { readonly kind: "numeral"; readonly keys: readonly string[] }
  /** The owner, by name or, unless `byName`, by pronoun. */
  | { readonly kind: "owner"; readonly role: Role; readonly byName: boolean; readonly optional?: boolean }
  /** A verb that agrees with the owner: "runs" after a name, "run" after "they". */
  | { readonly kind: "verb"; readonly singular: string; readonly plural: string };

/** A sentence of the notes, or an independent clause of one, in every form that a draft may give it. */
export interface Wording {
  readonly sentence: Sentence;
  readonly slots: readonly Slot[];
  /** The clause that it words, read as a sentence of its own. Without one, it words the whole sentence. */
  readonly clause?: Sentence;
  /** The other clause, if the draft must say that too. */
  readonly rest?: Sentence;
  /** For a second clause, the wording of the first. */
  readonly opening?: Wording;
  /** It has no opening phrase and holds no other clause, so what is joined on stays apart from it. */
  readonly simple: boolean;
  /** It says what its heading says, so it may follow a sentence from anywhere. */
  readonly placed?: true;
}

export const OWNER: Slot = { kind: "owner", role: "subject", byName: false };

export function literal(token: Token): Slot {
  return { kind: "literal", token };
}

export function oneOf(...keys: readonly string[]): Slot {
  return { kind: "choice", keys };
}
