import { HEADING_SEPARATOR, type Passage } from "../notes/index.ts";
import { splitSentences, substanceOf } from "../text/index.ts";
import type { BlockOf, Quote, QuotedPassage } from "../turn/index.ts";
import type { Sources } from "./sources.ts";
import { introductionsOf, type Placed, surroundings } from "./surroundings.ts";

/** A quote of a whole passage, with the sentence that shares most words with `about` highlighted. */
export function quoteAbout({ id, text }: Pick<Passage, "id" | "text">, about: string): Quote {
  const wanted = substanceOf(about);
  const sentences = splitSentences(text);
  const scores = sentences.map((sentence) => [...substanceOf(sentence)].filter((stem) => wanted.has(stem)).length);
  const best = sentences[scores.indexOf(Math.max(1, ...scores))];
  return { passage: id, highlights: best ? [best] : [] };
}

/** The lines that introduce an item, such as "Things I have not done". They are no passages, only part of its heading. */
const leadInsOf = ({ heading, level }: Passage): string[] => heading.split(HEADING_SEPARATOR).slice(level);

/** Each lead-in that starts at `at`, unless it is there already as a passage. It is folded only if all its items are. */
function leadInsAt(placed: readonly Placed[], at: number, passage: Passage): QuotedPassage[] {
  const before = placed[at - 1]?.passage;
  return leadInsOf(passage).flatMap((line, depth) => {
    const continues = before !== undefined && leadInsOf(before)[depth] === line;
    if (continues || placed.some((other) => other.passage.text.replace(/ ?:$/, "") === line)) return [];
    const isOpen = placed.some((other) => other.role !== "rest" && leadInsOf(other.passage)[depth] === line);
    return { text: `${line}:`, kind: "paragraph", depth: 0, role: isOpen ? "lead-in" : "rest" };
  });
}

/** A block for each section quoted. `intro` gives the line that leads into the first. */
export function quotationBlocks(
  quotes: readonly Quote[],
  sources: Sources,
  intro: () => string,
): BlockOf<"quotation">[] {
  // Citations are numbered best first, though each block keeps the owner's order.
  for (const { passage } of quotes) sources.cite(passage);
  const shown = new Set(quotes.map(({ passage }) => passage));
  const keyOf = ({ passage, related }: Quote): string => `${sources.passage(passage).section} ${related === true}`;

  function quoted({ passage: { id, text, kind, depth }, role, above }: Placed): QuotedPassage {
    if (role !== "rest") shown.add(id);
    if (role !== "cited") return { text, kind, depth, role, ...(above && { above }) };
    const highlights = [...new Set(quotes.flatMap((quote) => (quote.passage === id && quote.highlights) || []))];
    const isPart = highlights.length > 0 && highlights.join(" ") !== text;
    return { text, kind, depth, role, citation: sources.cite(id), ...(isPart && { highlights }) };
  }

  return [...new Set(quotes.map(keyOf))].map((key, index) => {
    const group = quotes.filter((quote) => keyOf(quote) === key);
    const cited = group.map(({ passage }) => sources.passage(passage));
    const [first] = cited as [Passage];
    // What stands directly under the owner's name introduces the person, not each section.
    const introductions = introductionsOf(sources.manifest, first).filter(
      ({ passage }) => passage.heading !== sources.owner.name,
    );
    const placed = [...introductions, ...surroundings(sources.manifest, cited)].filter(
      ({ passage, role }) => role !== "context" || !shown.has(passage.id),
    );
    const related = group[0]?.related === true;
    return {
      type: "quotation",
      intro: related ? "Related, under" : index === 0 ? intro() : "And under",
      heading: sources.heading(first, first.level),
      passages: placed.flatMap((each, at) => [...leadInsAt(placed, at, each.passage), quoted(each)]),
      related,
    };
  });
}
