import type { DialStop } from "../turn/index.ts";
import jokes from "./jokes.json" with { type: "json" };
import plainLines from "./plain-lines.json" with { type: "json" };
import topics from "./topics.json" with { type: "json" };
import type { Line } from "./voice.ts";
import type { Slot } from "./voice-extension.ts";

/** Slot, then humor stop, then topic. */
type Shelves = Record<string, Record<string, Record<string, string[]>>>;

const TOPICS: Record<string, string[]> = topics;

function unshelve(shelves: Shelves, joke: boolean): Omit<Line, "key">[] {
  return Object.entries(shelves).flatMap(([slot, stops]) =>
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
export const BANK: readonly Line[] = [...unshelve(plainLines, false), ...unshelve(jokes, true)].map((line, index) => ({
  ...line,
  key: String(index),
}));
