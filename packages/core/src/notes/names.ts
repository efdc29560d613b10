import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Evidence } from "./types.ts";

export const HEADING_SEPARATOR: string = " > ";
const CONSONANTS = "bcdfghjkmnpqrstvwxz";
const SECTION_LENGTH = 6;
const TEXT_LENGTH = 10;

const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));
const nearestHeading = (heading: string): string => heading.split(HEADING_SEPARATOR).at(-1) ?? "";

/** Such as "qkt482": few tokens for a model, and unlike any word, product name or exam code. */
function idFrom(seed: string): string {
  const hex = digest(seed);
  const pick = (from: string, n: number): string =>
    from.charAt(Number.parseInt(hex.slice(n * 4, n * 4 + 4), 16) % from.length);
  return ["qxz", CONSONANTS, CONSONANTS, "123456789", "0123456789", "0123456789"].map(pick).join("");
}

/** An anchor names its section and its text apart, so that a link can still be followed when either changes. */
export function splitAnchor(anchor: string): { section: string; text: string } {
  return { section: anchor.slice(0, SECTION_LENGTH), text: anchor.slice(SECTION_LENGTH, SECTION_LENGTH + TEXT_LENGTH) };
}

/** Whether it could have been given out at all. Mail and chat programs cut long links short. */
export const isWholeAnchor = (anchor: string): boolean => splitAnchor(anchor).text.length === TEXT_LENGTH;

/** Names passages by their text and nearest heading alone, so that edits elsewhere rename nothing. */
export function createNamer(): (passage: Omit<Evidence, "id">) => { id: string; anchor: string } {
  const ids = new Set<string>();
  const copies = new Map<string, number>();
  return ({ heading, text }) => {
    const stem = digest(nearestHeading(heading)).slice(0, SECTION_LENGTH) + digest(text).slice(0, TEXT_LENGTH);
    const copy = (copies.get(stem) ?? 0) + 1;
    copies.set(stem, copy);
    const anchor = copy === 1 ? stem : `${stem}-${copy}`;
    let id = idFrom(anchor);
    for (let attempt = 1; ids.has(id); attempt++) id = idFrom(`${anchor} ${attempt}`);
    ids.add(id);
    return { id, anchor };
  };
}
