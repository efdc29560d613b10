import type { Manifest, Passage } from "../notes/index.ts";
import { type Ask, isSubject, keyOf, readWords, type Term } from "../question/index.ts";
import type { Owner } from "../site/owner.ts";
import { FIELD_WEIGHT, matchFields } from "./match-fields.ts";
import { findKey, type Indexed, indexNotes, type NotesIndex } from "./notes-index.ts";
import { type Ranked, rank } from "./rank.ts";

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

/** A hit that was ranked by its fields too. */
export interface SubjectHit extends Hit {
  readonly score: number;
  /** How much it is about the same fields, whatever its words. */
  readonly nearness: number;
}

function toHit(index: NotesIndex, terms: readonly Term[], { position, share, missing }: Ranked): Hit {
  return {
    passage: (index.entries[position] as Indexed).passage,
    share,
    held: terms.filter((term) => isSubject(term) && !missing.includes(term)),
  };
}

/** The passages nearest to some terms, best first, or only those with one id. The index is cached by the array's identity. */
export function searchPassages(
  terms: readonly Term[],
  passages: readonly Passage[],
  limit: number,
  id?: string,
): Hit[] {
  const index = indexNotes(passages);
  const lean =
    id === undefined ? undefined : new Float32Array(passages.map((passage) => (passage.id === id ? 0 : -Infinity)));
  return rank(index, terms, limit, lean).map((ranked) => toHit(index, terms, ranked));
}

/** The passages nearest to some terms and to the fields of the words around them, best first. */
export function searchSubject(
  wording: Pick<Ask, "words" | "terms">,
  passages: readonly Passage[],
  limit: number,
): SubjectHit[] {
  const index = indexNotes(passages);
  const nearness = matchFields(index, wording);
  return rank(
    index,
    wording.terms,
    limit,
    nearness.map((near) => FIELD_WEIGHT * near),
  ).map((ranked) => ({
    score: ranked.score,
    nearness: nearness[ranked.position] as number,
    ...toHit(index, wording.terms, ranked),
  }));
}

/** Whether several passages have this word or phrase. */
export function isThemeOf(manifest: Manifest, phrase: string): boolean {
  return findKey(indexNotes(manifest.passages), keyOf(readWords(phrase))).size > 1;
}
