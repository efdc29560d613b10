import { HEADING_SEPARATOR, type Manifest, type Passage } from "../notes/index.ts";
import { groupBy, memoize, splitSentences } from "../text/index.ts";
import type { QuotedPassage } from "../turn/index.ts";

const SHORT_SECTION_WORDS = 60;
const SHORT_INTRODUCTION_WORDS = 40;
/** How many passages on each side open in place. The evidence page has any more. */
const REACH = 6;

export type Placed = Pick<QuotedPassage, "role" | "above"> & { readonly passage: Passage };

interface Section {
  readonly passages: Passage[];
  readonly words: number;
  /** The nearest enclosing section that has text of its own. */
  readonly parent: Section | undefined;
}

const pathOf = ({ file, heading, level }: Passage): string =>
  `${[file, ...heading.split(HEADING_SEPARATOR).slice(0, level)].join("\n")}\n`;

const sectionsOf = memoize(({ passages }: Manifest) => {
  const sections = new Map<number, Section>();
  let open: { path: string; section: Section }[] = [];
  for (const [number, own] of groupBy(passages, ({ section }) => section)) {
    const path = pathOf(own[0] as Passage);
    open = open.filter((outer) => outer.path !== path && path.startsWith(outer.path));
    const words = own.reduce((sum, { text }) => sum + text.split(" ").length, 0);
    const section = { passages: own, words, parent: open.at(-1)?.section };
    open.push({ path, section });
    sections.set(number, section);
  }
  return sections;
});

/** The paragraph next to a passage, or next to the list that it is in, if that paragraph is one sentence. */
function neighbour(passages: readonly Passage[], from: number, step: 1 | -1): Passage | undefined {
  let at = from + step;
  while (passages[from]?.kind !== "paragraph" && passages[at] && passages[at]?.kind !== "paragraph") at += step;
  const next = passages[at];
  return next?.kind === "paragraph" && splitSentences(next.text).length === 1 ? next : undefined;
}

/** An item's parents and sub-items. */
function family(passages: readonly Passage[], at: number): Passage[] {
  const item = passages[at];
  if (item?.kind !== "item") return [];
  const members: Passage[] = [];
  for (let child: Passage | undefined = item; child; child = passages.find(({ id }) => id === child?.parent)) {
    members.push(child);
  }
  const after = passages.slice(at + 1);
  const end = after.findIndex(({ depth }) => depth <= item.depth);
  return [...members, ...after.slice(0, end < 0 ? undefined : end)];
}

/** The short introductions of the sections that enclose a passage's, outermost first. */
export function introductionsOf(manifest: Manifest, passage: Passage): Placed[] {
  const found: Passage[] = [];
  for (let outer = sectionsOf(manifest).get(passage.section)?.parent; outer; outer = outer.parent) {
    if (outer.words <= SHORT_INTRODUCTION_WORDS) found.unshift(...outer.passages);
  }
  return found.map((each) => ({ passage: each, role: "context", above: true }));
}

/** What goes with cited passages of one section, in the owner's order. It is chosen by structure, never by wording. */
export function surroundings(manifest: Manifest, cited: readonly Passage[]): Placed[] {
  const { passages = [], words = 0 } = sectionsOf(manifest).get(cited[0]?.section ?? -1) ?? {};
  const places = cited.map((passage) => passages.indexOf(passage));
  const context = new Set(
    places.flatMap((at) => [neighbour(passages, at, -1), neighbour(passages, at, 1), ...family(passages, at)]),
  );
  return passages.flatMap((passage, at): Placed | Placed[] => {
    if (cited.includes(passage)) return { passage, role: "cited" };
    if (cited.some(({ leadIn }) => leadIn === passage.id)) return { passage, role: "lead-in" };
    if (words < SHORT_SECTION_WORDS || context.has(passage)) return { passage, role: "context" };
    return places.some((place) => Math.abs(place - at) <= REACH) ? { passage, role: "rest" } : [];
  });
}
