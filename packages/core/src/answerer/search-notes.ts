import type { Manifest, Passage } from "../notes/index.ts";
import { isSubject, keyOf, readWords, type Term } from "../question/index.ts";
import type { Owner } from "../site/owner.ts";
import { findKey, type Indexed, indexNotes } from "./notes-index.ts";
import { rank } from "./rank.ts";

export interface Notes {
  readonly manifest: Manifest;
  readonly owner: Owner;
}

export interface Hit {
  readonly passage: Passage;
  /** How much of the terms' meaning the passage holds, from 0 to 1, with rare words counting for more. */
  readonly share: number;
  /** The telling terms that the passage or its heading holds. */
  readonly held: readonly Term[];
}

/** The passages nearest to some terms, best first. The index is cached by the array's identity. */
export function searchPassages(terms: readonly Term[], passages: readonly Passage[], limit: number): Hit[] {
  const index = indexNotes(passages);
  return rank(index, terms, limit).map(({ position, share, missing }) => ({
    passage: (index.entries[position] as Indexed).passage,
    share,
    held: terms.filter((term) => isSubject(term) && !missing.includes(term)),
  }));
}

/** Whether several passages have this word or phrase. */
export function isThemeOf(manifest: Manifest, phrase: string): boolean {
  return findKey(indexNotes(manifest.passages), keyOf(readWords(phrase))).size > 1;
}
