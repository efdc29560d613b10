import type { Addition } from "./types.ts";

/** The file name under which answers written in the console appear in the manifest. */
export const CONSOLE_FILE: string = "console";

/** The answer as a section of faq.md. The question may be a visitor's text, so none of it is read as Markdown. */
export function answerToMarkdown({ question, answer }: Addition): string {
  const heading = question
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>!#~%{}&=^]/g, "\\$&");
  // A heading in the answer stays under its question, and does not adopt the sections that follow.
  return `## ${heading}\n\n${answer
    .trim()
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \t]*#{1,2}(?= )/gm, "###")}\n`;
}
