import { confusablesMap } from "confusables";

const NOT_ASCII = /[^ -~\n\t]/;
const INVISIBLE = /[\p{M}\p{Default_Ignorable_Code_Point}\p{Cf}]|[^\P{Cc}\s]/gu;
const FOREIGN_LETTER = /[^\P{L}a-zA-Z]/gu;

function latinLookAlike(letter: string): string {
  const latin = confusablesMap.get(letter) ?? letter;
  // The table files every upright stroke under "l", but a capital one stands in for "I".
  return latin === "l" && letter !== letter.toLowerCase() ? "i" : latin;
}

/** Straightens quotation marks and apostrophes, and changes nothing else. */
export const straightenQuotes = (text: string): string => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/** Text as the screens read it: lower case, with no accents, look-alike letters or invisible characters. */
export function foldText(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return straightenQuotes(text.normalize("NFKD"))
    .replace(INVISIBLE, "")
    .replace(/[ʼʹ′]/g, "'")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(FOREIGN_LETTER, latinLookAlike)
    .toLowerCase();
}

/** With a capital first letter, unless it starts with a name such as "iOS". */
export const capitalize = (text: string): string =>
  text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
