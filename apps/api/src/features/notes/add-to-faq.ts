import { buildManifest, HEADING_SEPARATOR, type Passage } from "@pats/core/notes";
import type { Policy } from "@pats/core/policy";
import { type Addition, answerToMarkdown } from "@pats/core/site";

/**
 * The text of faq.md with the answer at its end, or as it was if the answer is already there. Undefined when the
 * answer would not read there as it does in the console, as after an unclosed comment, or would change the rest.
 */
export function addToFaq(faq: string, addition: Addition, policy: Policy): string | undefined {
  const passagesOf = (text: string): readonly Passage[] =>
    buildManifest([{ name: "faq.md", text }], policy).manifest.passages;
  const section = answerToMarkdown(addition);
  const before = passagesOf(faq);
  const wanted = passagesOf(section);
  const holdsAnswer = (passages: readonly Passage[]): boolean => {
    const titles = ["FAQ", passages[0]?.heading.split(HEADING_SEPARATOR)[0]];
    return wanted.every(({ heading, text }) => {
      const headings = [heading, ...titles.map((title) => title + HEADING_SEPARATOR + heading)];
      return passages.some((passage) => passage.text === text && headings.includes(passage.heading));
    });
  };
  if (`${faq}\n`.includes(section) && holdsAnswer(before)) return faq;

  const gap = faq.endsWith("\n") ? "\n" : "\n\n";
  // Under a title of its own, it escapes a last part that is private or about something else.
  return [section, `# FAQ\n\n${section}`]
    .map((text) => faq + gap + text)
    .find((text) => {
      const after = passagesOf(text);
      const keepsTheRest = before.every(({ anchor }, n) => after[n]?.anchor === anchor);
      return keepsTheRest && after.length === before.length + wanted.length && holdsAnswer(after);
    });
}
