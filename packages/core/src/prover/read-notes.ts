import { HEADING_SEPARATOR } from "../notes/names.ts";
import type { Evidence } from "../notes/types.ts";
import type { Owner } from "../site/owner.ts";
import { memoize } from "../text/index.ts";
import { readHeading } from "./guards/headings.ts";
import { readNeighbours } from "./guards/neighbours.ts";
import { type Persona, personaOf } from "./persona.ts";
import { readSentences } from "./read-sentences.ts";
import type { Sentence, Source } from "./source.ts";

/** The evidence as the gates and the prover see it. A passage is read when it is first cited, and never again. */
export interface Notes {
  readonly evidence: readonly Evidence[];
  readonly persona: Persona;
  source(id: string): Source | undefined;
}

const SAYS_I = /(?:^|[\s(])(?:I(?:['’][a-z]+| [a-z])|[Mm]y [a-z]|me\b)/;

const SECTIONS_OF_A_PAGE = 3;

/** The headings that stand under a title with several sections. */
function findPages(evidence: readonly Evidence[]): Set<string> {
  const headings = [...new Set(evidence.map(({ heading }) => heading))];
  const titleOf = (heading: string): string => heading.split(HEADING_SEPARATOR, 1)[0] ?? "";
  const sections = new Map<string, number>();
  for (const title of headings.map(titleOf)) sections.set(title, (sections.get(title) ?? 0) + 1);
  return new Set(headings.filter((heading) => (sections.get(titleOf(heading)) ?? 0) >= SECTIONS_OF_A_PAGE));
}

function read(evidence: readonly Evidence[], persona: Persona): Notes {
  const places = new Map<string, number>();
  for (const [place, { id }] of evidence.entries()) if (!places.has(id)) places.set(id, place);
  const firstPerson = evidence.filter(({ text }) => SAYS_I.test(text));
  const firstPersonHeadings = new Set(firstPerson.map(({ heading }) => heading));
  const onPages = findPages(evidence);

  const sourceOf = memoize((passage: Evidence): Source => {
    const narrated = firstPerson.length * 2 < evidence.length && !firstPersonHeadings.has(passage.heading);
    const sentences: Sentence[] = [];
    const source: Source = {
      evidence: passage,
      persona,
      heading: readHeading(passage.heading, persona, narrated, onPages.has(passage.heading)),
      sentences,
      narrated,
      ...readNeighbours(evidence, places.get(passage.id) ?? 0, persona),
    };
    for (const sentence of readSentences(source)) sentences.push(sentence);
    return source;
  });

  return {
    evidence,
    persona,
    source(id): Source | undefined {
      const passage = evidence[places.get(id) ?? -1];
      return passage && sourceOf(passage);
    },
  };
}

const readings = memoize((_evidence: readonly Evidence[]) => new Map<string, Notes>());

/** Cached by the array's identity, so a turn costs the same however long the notes are. */
export function readNotes(evidence: readonly Evidence[], owner: Owner | undefined): Notes {
  const byOwner = readings(evidence);
  const key = `${owner?.name}\n${owner?.pronouns}`;
  const notes = byOwner.get(key) ?? read(evidence, personaOf(owner));
  byOwner.set(key, notes);
  return notes;
}
