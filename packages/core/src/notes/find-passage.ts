import { memoize } from "../text/index.ts";
import { isWholeAnchor, splitAnchor } from "./names.ts";
import type { Manifest, Passage } from "./types.ts";

/** Finds the first passage with a given key. */
function indexBy(key: (passage: Passage) => string): (manifest: Manifest, value: string) => Passage | undefined {
  const index = memoize(
    ({ passages }: Manifest) => new Map(passages.map((passage) => [key(passage), passage] as const).reverse()),
  );
  return (manifest, value) => index(manifest).get(value);
}

const byAnchor = indexBy(({ anchor }) => anchor);
const byText = indexBy(({ anchor }) => splitAnchor(anchor).text);
const bySection = indexBy(({ anchor }) => splitAnchor(anchor).section);

export const passageById: (manifest: Manifest, id: string) => Passage | undefined = indexBy(({ id }) => id);

/** The passage's evidence page. It is relative unless `origin` is given. */
export function evidenceUrl(passage: Pick<Passage, "anchor">, origin = ""): string {
  return `${origin}/evidence/${passage.anchor}#passage`;
}

/** The passage that an `evidenceUrl` was made for, if it is still in the notes. */
export function findPassage(manifest: Manifest, url: string): Passage | undefined {
  return byAnchor(manifest, /\/evidence\/([\w-]+)/.exec(url)?.[1] ?? "");
}

/** Where an old link leads now: to its passage, to the same words under another heading, or to what is left of its section. */
export type Destination = { status: "same" | "moved" | "changed"; passage: Passage } | { status: "gone" | "cut-off" };

export function followAnchor(manifest: Manifest, anchor: string): Destination {
  if (!isWholeAnchor(anchor)) return { status: "cut-off" };
  const { section, text } = splitAnchor(anchor);
  const same = byAnchor(manifest, anchor) ?? byAnchor(manifest, section + text);
  if (same) return { status: "same", passage: same };
  const moved = byText(manifest, text);
  if (moved) return { status: "moved", passage: moved };
  const neighbour = bySection(manifest, section);
  return neighbour ? { status: "changed", passage: neighbour } : { status: "gone" };
}
