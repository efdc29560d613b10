const MAY_BE_MARKUP = /[^ -~£€“”‘’›–—]|[<>\]_]|^ | $| {2}|not in my notes/i;

/**
 * One line that no reader of the answer can take for markup. Look-alikes stand in for backslash escapes, which would
 * litter the plain text. A citation's excerpt keeps the exact original.
 */
export function asText(text: string): string {
  if (!MAY_BE_MARKUP.test(text)) return text;
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[\u202A-\u202E\u2066-\u2069]/g, "")
    .trim()
    .replace(/<([a-z/!?][^<>]*)>/gi, "‹$1›")
    .replace(/<(?=[a-z/!?])/gi, "‹")
    .replace(/^>/, "›")
    .replace(/\[(\d+)\]/g, "($1)")
    .replace(/\]\(/g, "] (")
    .replace(/(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "＿")
    .replace(/(that)'(s not in my notes)/gi, "$1’$2");
}

/** In quotation marks that the text itself cannot close. */
export const inQuotes = (text: string): string => `“${asText(text).replaceAll("“", "‘").replaceAll("”", "’")}”`;
