import { isContent, isTelling, lookUp, type Term, type Topic } from "../question/index.ts";
import { memoize, stemOf } from "../text/index.ts";
import { findKey, type Indexed, type NotesIndex, type Part, rarityOf } from "./notes-index.ts";
import { STRENGTH, WEIGHT } from "./weights.ts";

/** A term, and where the notes have it. */
export interface Match extends Term {
  /** By position. */
  readonly strengths: Float32Array;
  /** The strengths without words that are merely similar. */
  readonly strict: Float32Array;
  /** What it counts for in a score. */
  readonly weight: number;
  /** The keys by which a passage may hold it, each between spaces. */
  readonly forms: readonly string[];
}

/** The strongest sign decides whether a passage answers a topic. The others only order the answers. */
const matchTopic = memoize(({ entries, opening }: NotesIndex) =>
  memoize((topic: Topic) =>
    Float32Array.from(entries, (entry) => {
      const inFile = entry.passage.file === `${topic.file}.md`;
      const opens = topic.opening === true && entry === opening;
      const signs = [entry.heading, ...entry.sentences]
        .flatMap((part) => part.signs.flatMap(([name, strength]) => (name === topic.name ? strength : [])))
        .concat(inFile && topic.anywhere ? STRENGTH.held : [], opens && !topic.says ? STRENGTH.said : [])
        .slice(0, topic.detail ? 2 : 3);
      const lean = inFile ? STRENGTH.usualFile : 0;
      return Math.max(0, ...signs) + STRENGTH.furtherSign * signs.slice(1).length + lean;
    }),
  ),
);

export function matchTerm(index: NotesIndex, term: Term): Match {
  const { key, topic, kind, words } = term;
  const strengths = topic ? matchTopic(index)(topic).slice() : new Float32Array(index.entries.length);
  const raise = (keys: readonly string[], scale: (strength: number) => number): void => {
    for (const [{ position }, strength] of keys.flatMap((each) => findKey(index, each)))
      strengths[position] = Math.max(strengths[position] ?? 0, scale(strength));
  };
  const { same = [], similar = [], examples = [], related = [] } = lookUp(key) ?? {};
  raise([key, ...same], (strength) => strength);

  // A passage with all the words of a phrase holds it.
  const parts = topic?.detail ? [] : topic ? words.filter(isTelling) : words.length > 1 ? words.filter(isContent) : [];
  for (const { position, keys } of new Set(parts.flatMap((part) => findKey(index, part.key).map(([entry]) => entry)))) {
    const share = parts.filter((part) => keys.includes(` ${part.key} `)).length / parts.length;
    const before = strengths[position] ?? 0;
    const byParts = parts.length > 1 && share === 1 ? STRENGTH.similar : 0;
    strengths[position] = before >= STRENGTH.held ? before + STRENGTH.furtherSign * share : Math.max(before, byParts);
  }
  raise(examples, (strength) => Math.max(STRENGTH.held, STRENGTH.example * strength));
  const strict = strengths.slice();
  const standIns = kind === "name" ? [] : similar;
  raise(standIns, (strength) => Math.max(STRENGTH.held, STRENGTH.similar * strength));
  raise([...similar, ...related], () => STRENGTH.related);

  const rarity = topic ? 1 : rarityOf(strengths.filter((strength) => strength >= STRENGTH.held).length, index);
  const weight = rarity * WEIGHT[topic && kind !== "light" ? (topic.detail ? "detail" : "topic") : kind];
  const own = key.startsWith("=") ? stemOf(key.slice(1)) : key;
  const forms = [own, ...same, ...examples, ...standIns, ...parts.map((part) => part.key)].map((form) => ` ${form} `);
  return { ...term, strengths, strict, weight, forms };
}

export const holds = ({ position }: Indexed, { strengths }: Match): boolean =>
  (strengths[position] ?? 0) >= STRENGTH.held;

/** Whether some keys, each between spaces, have a term in any of its forms. */
export const isAmong = (keys: string, { forms }: Match): boolean => forms.some((form) => keys.includes(form));

export function isIn({ keys, signs }: Part, term: Match): boolean {
  return term.topic ? signs.some(([name]) => name === term.topic?.name) : isAmong(keys, term);
}
