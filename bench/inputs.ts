import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { randomLcg } from "d3-random";

export const ROOT = join(import.meta.dirname, "..");
const SITES = ["nurse", "chef"].map((name) => join(ROOT, "eval/sites", name));
const FILES = ["profile.md", "projects.md", "working-style.md", "interests.md", "faq.md"];

const readLines = (name: string) =>
  SITES.flatMap((site) => readFileSync(join(site, name), "utf8").trim().split("\n")).map((line) => JSON.parse(line));

/** Recruiters' questions from two other trades, answerable or not. */
export const QUESTIONS: string[] = readLines("questions.jsonl")
  .filter(({ expect }) => expect === "answer" || expect === "gap")
  .map(({ q }) => q);

/** The sample site's notes, by file name. */
export const SAMPLE_NOTES: Record<string, string> = Object.fromEntries(
  readdirSync(join(ROOT, "knowledge")).map((name) => [name, readFileSync(join(ROOT, "knowledge", name), "utf8")]),
);

/**
 * Notes of about `words` words, dealt from the evaluation sites' passages with new figures each time round.
 * The vocabulary does not grow with the size, so every search term matches more passages: the hard case.
 */
export function notesOf(words: number) {
  const random = randomLcg(1);
  const passages = readLines("passages.jsonl")
    .map((passage) => ({ passage, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ passage }) => passage);
  const files = FILES.map(() => "");
  for (let n = 0, count = 0; count < words; n++) {
    const { heading, text } = passages[n % passages.length];
    const section = `## ${heading.split(" > ").at(-1)} ${n}\n\n${text.replace(/\b\d\d\b/g, () => 10 + Math.floor(random() * 90))}\n\n`;
    files[n % FILES.length] += section;
    count += section.trim().split(/\s+/).length - 1;
  }
  return Object.fromEntries(FILES.map((name, n) => [name, files[n]]));
}
