/** Lower-case words with a space on each side, so that `includes` finds whole phrases whatever the punctuation. */
export const spaced = (text: string): string => ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;
