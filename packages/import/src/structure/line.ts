/** A stretch of text that is set apart from its neighbours on a line. */
export interface Cell {
  readonly text: string;
  /** Equal for text that looks alike. */
  readonly look: string;
  /** In any unit, so long as one document keeps to it. */
  readonly size: number;
}

/** A paragraph, a list item or a table's row, with its wrapped lines joined. Every reader of free text gives these. */
export interface Line {
  readonly cells: readonly Cell[];
  readonly isBullet: boolean;
  /** The room above it, in lines. At the top of a page, where that is unknown, NaN. */
  readonly gap: number;
  /** It opens a column or a box, so it does not go on from the line before. */
  readonly opensColumn?: boolean;
}

const BULLET =
  /^(?:[•●○◦▪■□▫‣⁃∙·▸►▶➢➤→✓✔❖◆◇♦»\p{Co}]\s*|[-–—*+]\s+|>\s+(?![\s\d])|o\s{2,}|o\t|\d{1,2}[.)]\s+(?=\p{Lu}))/u;
const ICONS = /(?![©®°℀-⅏㌀-㏿]|(?<=\d)★)[\p{Co}\p{So}\p{Extended_Pictographic}\p{Emoji_Modifier}]|\ufe0f|\u200d/gu;

/** How many characters at the start of a text are a bullet. */
export const bulletLength = (text: string): number => BULLET.exec(text)?.[0].length ?? 0;

/** Without ligatures, invisible characters or icons. An icon between two things leaves a tab. */
export const tidy = (text: string): string =>
  text
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(ICONS, "\t")
    .replace(/\p{Cf}|(?!\s)\p{Cc}/gu, "")
    .normalize("NFC")
    .replace(/\s+/g, (space) => (space.includes("\t") ? "\t" : " "))
    .trim();

export const toCells = (text: string, look: string, size: number): Cell[] =>
  tidy(text)
    .split("\t")
    .filter((part) => /[\p{L}\d]/u.test(part))
    .map((part) => ({ text: part, look, size }));

/** A typed line, in which tabs and runs of spaces or dots set things apart. */
export function typedLine(typed: string, look: string, size: number, gap: number): Line {
  const text = typed.trimStart();
  const bullet = bulletLength(text);
  return { cells: toCells(text.slice(bullet).replace(/ {3,}|\.{4,}/g, "\t"), look, size), isBullet: bullet > 0, gap };
}

export const textOf = ({ cells }: Line, between = " "): string => cells.map(({ text }) => text).join(between);

export const wordsIn = (text: string): string[] => text.match(/[\p{L}\d][\p{L}\d'’.-]*/gu) ?? [];

export const isCapitals = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/** Mostly in capitalised words, as names and job titles are and sentences are not. */
export function isNameLike(text: string): boolean {
  const words = wordsIn(text).filter((word) => !/^(?:\p{Ll}{1,3}|\d.*)$/u.test(word));
  return words.length > 0 && words.filter((word) => /\p{Lu}/u.test(word)).length > 0.6 * words.length;
}

export function isProse(text: string): boolean {
  const count = wordsIn(text).length;
  return isNameLike(text) ? count > 20 : count > 8 || (count > 1 && /\p{Ll}[.!?]$/u.test(text));
}

/** The key with the most weight. */
export function commonest<Key>(weighted: Iterable<readonly [Key, number]>): Key | undefined {
  const totals = new Map<Key, number>();
  for (const [key, weight] of weighted) totals.set(key, (totals.get(key) ?? 0) + weight);
  return best([...totals], ([, total]) => total)?.[0];
}

/** The first of the items that score highest. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((most, next) => Math.max(most, next), -Infinity))];
}

/** The look of a document's running text. */
export const plainLook = (lines: readonly Line[]): string | undefined =>
  commonest(lines.flatMap(({ cells }) => cells.map(({ look, text }) => [look, text.length ** 2] as const)));
