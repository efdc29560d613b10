export const plainWords = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Lower-case words with a space on each side, so that `includes` finds whole phrases whatever the punctuation. */
export const spaced = (text: string): string => ` ${plainWords(text).join(" ")} `;
