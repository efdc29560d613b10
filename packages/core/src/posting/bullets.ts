/** Marks that are bullets wherever they stand. */
const GLYPH = "[•‣⁃∙◦·▪▫■□●○◆◇❖▶►▸▹➢➣➤➔✓✔☐☑★☆✦]|(?![©®™])\\p{Extended_Pictographic}";
/** Marks that are bullets only at the start of a line, or when they recur. */
const DASH = "[-–—*+o→»§]";
const COUNTER = "\\(?(?:\\d{1,2}|[a-z]|[ivx]{2,4})[.)]|\\d{1,2}\\.\\d{1,2}\\.?(?= [A-Z])";

const LEADING = new RegExp(
  `^(?:(?:${GLYPH})\\p{Emoji_Modifier}? ?|(?:${DASH}|${COUNTER})(?: |$)|[-*](?=\\p{L})|\\[[ x]\\] )+`,
  "u",
);

export const ANY_GLYPH: RegExp = new RegExp(GLYPH, "gu");
export const SPACED_DASH: RegExp = new RegExp(`(?<=^| )${DASH}(?= )`, "g");

/** A line without its bullet or number. */
export const withoutBullet = (line: string): string => line.replace(LEADING, "");
