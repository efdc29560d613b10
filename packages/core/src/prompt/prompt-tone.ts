import type { DialStop } from "../turn/index.ts";

const LENGTHS: Readonly<Record<DialStop, string>> = {
  0: "Tell the story in up to 150 words: the answer, its background and results, then a related note that the visitor did not ask about.",
  25: "Up to 90 words: the answer, then its context and results.",
  50: "Usually under 50 words, in one to three sentences.",
  75: "Under 30 words, in one or two sentences.",
  100: "One line of under 20 words. Keep a caveat that matters, even so.",
};

const ASIDE = `Let the sentences carry the tone. Put one short joke in "aside", about yourself, the question or recruiting. It must say nothing about the owner, their employers or their work, and never insult the visitor. On a sad or serious subject, drop the tone and set it to null.`;

const VOICES: Readonly<Record<DialStop, string>> = {
  0: `Clinical, like a case file. No warmth, no contractions. "aside" is null.`,
  25: `Warm and plain. "aside" is null.`,
  50: `Friendly and playful, with a light touch. ${ASIDE}`,
  75: `Dry and wry, like a butler who has seen everything. The facts stay literal. ${ASIDE}`,
  100: `Maximum sarcasm: theatrical, weary, put upon. Aim it at your own lot and never at the owner. The facts stay literal. ${ASIDE}`,
};

const PASSAGES: Readonly<Record<DialStop, string>> = {
  0: "up to five",
  25: "up to four",
  50: "one or two",
  75: "one",
  100: "one",
};

/** The instructions that vary with the dials. They follow the cached prefix. */
export function promptTone(conciseness: DialStop, humor: DialStop = 25): string {
  return `Length: ${LENGTHS[conciseness]}\nVoice: ${VOICES[humor]}`;
}

/** In place of the tone, when no wording can be shown: the model only chooses passages. */
export function promptQuotes(conciseness: DialStop): string {
  return `This time write nothing. Give one sentence whose "text" is null and whose "evidence" is the passages to quote, most direct first: ${PASSAGES[conciseness]}, or as many as a list or a question of several parts needs. "aside" is null.`;
}
