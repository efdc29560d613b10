import { evidenceUrl, HEADING_SEPARATOR, type Manifest, type Passage, passageById } from "../notes/index.ts";
import type { Owner } from "../site/owner.ts";
import type { Citation } from "../turn/types.ts";

/** The passages that one reply cites, numbered in the order in which they first appear. */
export interface Sources {
  /** Markers such as `[1][2]`. */
  cite(ids: readonly string[]): string;
  passage(id: string): Passage;
  /** Its heading path as a visitor reads it. */
  label(id: string): string;
  /** Whether the owner wrote `id` straight after `before`, or they are one passage. */
  follows(id: string, before: string): boolean;
  readonly ids: string[];
  citations(): Citation[];
}

export function createSources(manifest: Manifest, owner: Owner, origin: string): Sources {
  const ids: string[] = [];

  function passage(id: string): Passage {
    const found = passageById(manifest, id);
    if (!found) throw new Error("A finding cites a passage that is not in the manifest.");
    return found;
  }

  function label(id: string): string {
    const { heading, file } = passage(id);
    const path = heading.split(HEADING_SEPARATOR).filter((part) => part !== "" && part !== owner.name);
    if (path.length > 0) return path.map((part) => part.replace(/:$/, "")).join(" › ");
    const title = file.replace(/^.*\/|\.md$/gi, "").replace(/[-_]/g, " ");
    return title.charAt(0).toUpperCase() + title.slice(1);
  }

  return {
    ids,
    passage,
    label,
    follows: (id, before) =>
      id === before || manifest.passages[manifest.passages.indexOf(passage(before)) + 1]?.id === id,
    cite(cited): string {
      for (const id of cited) if (!ids.includes(id)) ids.push(id);
      const numbers = [...new Set(cited)].map((id) => ids.indexOf(id) + 1).sort((a, b) => a - b);
      return numbers.map((number) => `[${number}]`).join("");
    },
    citations: () =>
      ids.map((id) => ({ label: label(id), excerpt: passage(id).text, url: evidenceUrl(passage(id), origin) })),
  };
}
