import { evidenceUrl, HEADING_SEPARATOR, type Manifest, type Passage, passageById } from "../notes/index.ts";
import { firstName, type Owner } from "../site/owner.ts";
import type { Citation } from "../turn/index.ts";

/** The passages that one reply cites, numbered from 0 in the order in which they are first cited. */
export interface Sources {
  readonly manifest: Manifest;
  readonly owner: Owner;
  readonly ids: readonly string[];
  cite(id: string): number;
  passage(id: string): Passage;
  /** Its heading path as a visitor reads it, or the first `parts` of it. */
  heading(passage: Passage, parts?: number): string[];
  citations(): Citation[];
}

export function createSources(manifest: Manifest, owner: Owner, origin: string): Sources {
  const ids: string[] = [];

  function passage(id: string): Passage {
    const found = passageById(manifest, id);
    if (!found) throw new Error("A finding cites a passage that is not in the manifest.");
    return found;
  }

  function heading({ heading }: Passage, parts?: number): string[] {
    const path = heading.split(HEADING_SEPARATOR, parts).filter((part) => part !== "" && part !== owner.name);
    return path.length > 0 ? path : [`About ${firstName(owner)}`];
  }

  return {
    manifest,
    owner,
    ids,
    passage,
    heading,
    cite: (id) => (ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1),
    citations: () =>
      ids
        .map(passage)
        .map((each) => ({ label: heading(each).join(" › "), excerpt: each.text, url: evidenceUrl(each, origin) })),
  };
}
