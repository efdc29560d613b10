// Each pass rewrites the text, yet the owner must be told the file's own line numbers. So a pass leaves a stand-in for
// each line break that it removes or adds. They are private-use characters, of which the notes are cleared first.

/** A line break that was removed along with the text around it. */
export const LOST_BREAK: string = "\uE000";
/** A line break that is not in the file. */
export const ADDED_BREAK: string = "\uE001";
export const PARAGRAPH_BREAK: string = ADDED_BREAK.repeat(2);

/** Tells the owner what was left out, by its offsets in the text of the current pass. By default, to the end. */
export type Report = (reason: string, start: number, end?: number) => void;

export const countBreaks = (text: string): number => text.split(/[\n\uE000]/).length - 1;

/** What is left in place of removed text. */
export const erase = (text: string): string => LOST_BREAK.repeat(countBreaks(text));

/** For text that was cut off in mid-line, where half a sentence could say what the whole does not. */
export const withoutLastLine = (text: string): string => text.slice(0, text.lastIndexOf("\n") + 1);
