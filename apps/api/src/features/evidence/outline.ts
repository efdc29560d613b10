import { HEADING_SEPARATOR, type Passage } from "@pats/core/notes";

/** A heading and what stands under it. */
export interface Outline {
  readonly title: string;
  readonly parts: (Outline | Passage)[];
}

export const isOutline = (part: Outline | Passage | undefined): part is Outline =>
  part !== undefined && "parts" in part;

/** Rebuilds the notes' structure from the passages' heading paths. */
export function toOutline(passages: readonly Passage[]): Outline {
  const root: Outline = { title: "", parts: [] };
  for (const passage of passages) {
    let outline = root;
    for (const title of passage.heading.split(HEADING_SEPARATOR)) {
      const last = outline.parts.at(-1);
      const section = isOutline(last) && last.title === title ? last : { title, parts: [] };
      if (section !== last) outline.parts.push(section);
      outline = section;
    }
    outline.parts.push(passage);
  }
  return root;
}

/** The passage with its neighbours under the same heading, a heading above it or one below it. */
export function sectionAround(passages: readonly Passage[], passage: Passage): readonly Passage[] {
  const isWithin = (inner: Passage, outer: Passage): boolean =>
    `${inner.heading}${HEADING_SEPARATOR}`.startsWith(`${outer.heading}${HEADING_SEPARATOR}`);
  const isElsewhere = (other: Passage): boolean =>
    other.file !== passage.file || !(isWithin(other, passage) || isWithin(passage, other));
  const place = passages.indexOf(passage);
  const start = passages.findLastIndex((other, n) => n < place && isElsewhere(other)) + 1;
  const end = passages.findIndex((other, n) => n > place && isElsewhere(other));
  return passages.slice(start, end < 0 ? undefined : end);
}
