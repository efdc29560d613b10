import type { DialStop } from "../turn/index.ts";
import jokes from "./jokes.json";
import plainLines from "./plain-lines.json";
import topics from "./topics.json";
import type { Line, Slot } from "./voice-extension.ts";

/** Texts by slot, then by humor stop, then by topic. */
type LineFile = Record<string, Record<string, Record<string, string[]>>>;

const TOPICS: Record<string, string[]> = topics;

function linesIn(file: LineFile, joke: boolean): Omit<Line, "key">[] {
  return Object.entries(file).flatMap(([slot, stops]) =>
    Object.entries(stops).flatMap(([stop, byTopic]) =>
      Object.entries(byTopic).flatMap(([topic, texts]) =>
        texts.map((text) => ({
          slot: slot as Slot,
          humor: Number(stop) as DialStop,
          joke,
          text,
          when: TOPICS[topic] ?? [],
        })),
      ),
    ),
  );
}

/** The lines that ship with PATS. */
export const BANK: readonly Line[] = [...linesIn(plainLines, false), ...linesIn(jokes, true)].map((line, index) => ({
  ...line,
  key: String(index),
}));
