import type { Block, BlockOf, QuotedPassage } from "./blocks.ts";

const eitherOf = (phrases: readonly string[]): string =>
  phrases.length > 1 ? `${phrases.slice(0, -1).join(", ")} or ${phrases.at(-1)}` : phrases.join("");

/** Names what the notes lack. After a mere search, it claims only that the search failed. */
export function missingSentence(missing: readonly string[], wereRead = true): string | undefined {
  if (missing.length === 0) return undefined;
  return `${wereRead ? "The notes don't mention" : "I found nothing on"} ${eitherOf(missing)}.`;
}

/** One list of a verdict. Its names are the visitor's words, so they stand in quotation marks. */
export const listSentence = ({ label, names, more }: BlockOf<"summary">["lists"][number]): string =>
  `${label} ${names.map((name) => `“${name}”`).join(", ")}${more > 0 ? ` and ${more} more` : ""}.`;

const marked = (text: string, citations: readonly number[]): string =>
  `${text} ${citations.map((index) => `[${index + 1}]`).join("")}`.trimEnd();

function quotedLine({ text, kind, depth, citation }: QuotedPassage): string {
  return `> ${"  ".repeat(depth)}${kind === "item" ? "- " : ""}${marked(text, citation === undefined ? [] : [citation])}`;
}

function linesOf(block: Block): (string | undefined)[] {
  switch (block.type) {
    case "answer": {
      const sentences = block.sentences.map(({ text, citations }) => marked(text, citations));
      return block.layout === "list" ? sentences.map((sentence) => `- ${sentence}`) : [sentences.join(" ")];
    }
    case "quotation": {
      const open = block.passages.filter(({ role, above }) => role !== "rest" && !above).map(quotedLine);
      const above = block.passages.filter(({ above }) => above).map(quotedLine);
      return [`${block.intro} “${block.heading.join(" › ")}”:`, ...open, above[0] && "Above that heading:", ...above];
    }
    case "joke":
      return [`_${block.text}_`];
    case "contact":
      return [block.text, `Email: ${block.email}`, ...block.links.map(({ label, url }) => `${label}: ${url}`)];
    case "gap":
      return [block.missing, block.text];
    case "summary":
      return [block.role && `Role: “${block.role}”`, block.text, ...block.lists.map(listSentence)];
    case "requirement":
      return [`“${block.text}”: ${block.label}`, block.note, ...block.quotations.flatMap(linesOf)];
    default:
      return [block.text];
  }
}

/** A reply to read as it is: `> ` before the owner's words, `_..._` around a joke, `[1]` for a citation. */
export const replyAsText = (blocks: readonly Block[]): string =>
  blocks.map((block) => linesOf(block).filter(Boolean).join("\n")).join("\n\n");
