import { literalPhrase, memoize, phraseList, tokensOf, wordTokensOf } from "../text/index.ts";
import type { DialStop } from "../turn/index.ts";
import solemn from "./solemn.json";
import type { Line, Slot, Voice } from "./voice-extension.ts";

export interface Occasion {
  readonly voice: Voice;
  readonly humor: DialStop;
  readonly question: string;
  /** The keys of the lines said earlier in the conversation, oldest first. */
  readonly usedLines: readonly string[];
  readonly seed: number;
}

/** Chooses the lines of one reply. */
export interface Speaker {
  /** A plain line, from the nearest humor stop that has one. Beside a solemn subject it is at most warm. */
  plain(slot: Slot, shown?: string): string | undefined;
  /** A joke, unless the question or what is `shown` beside it is solemn. */
  joke(slot: Slot, shown?: string): string | undefined;
  /** The keys of the lines chosen so far. */
  readonly keys: string[];
}

/** The highest stop whose plain lines are merely warm. */
const SOBER = 25;
const topicOf = memoize((phrases: readonly string[]) => phraseList(phrases.map(literalPhrase)));
const SOLEMN = new Set(solemn);

/** Whether a text touches on death, illness, abuse or the like. */
export const isSolemn = (text: string): boolean => tokensOf(text).some(({ key }) => SOLEMN.has(key));

export function createSpeaker({ voice, humor, question, usedLines, seed }: Occasion): Speaker {
  const asked = wordTokensOf(question);
  const keys: string[] = [];
  const suits = ({ when }: Line): boolean => when.length === 0 || topicOf(when).foundIn(asked);

  /** An unused line on the question's topic, else any unused line, else the one said longest ago. */
  function choose(lines: readonly Line[]): string | undefined {
    const suitable = lines.filter(suits);
    const longestAgo = Math.min(...suitable.map(({ key }) => usedLines.lastIndexOf(key)));
    const freshest = suitable.filter(({ key }) => usedLines.lastIndexOf(key) === longestAgo);
    const topical = freshest.filter(({ when }) => when.length > 0);
    const choices = topical.length > 0 ? topical : freshest;
    const line = choices[Math.abs(Math.trunc(seed)) % choices.length];
    if (line) keys.push(line.key);
    return line?.text;
  }

  return {
    keys,
    plain(slot, shown = ""): string | undefined {
      const stop = humor > SOBER && isSolemn(`${question} ${shown}`) ? SOBER : humor;
      const lines = voice.lines.filter((line) => line.slot === slot && !line.joke && suits(line));
      const nearest = Math.min(...lines.map((line) => Math.abs(line.humor - stop)));
      return choose(lines.filter((line) => Math.abs(line.humor - stop) === nearest));
    },
    joke(slot, shown = ""): string | undefined {
      if (humor === 0 || isSolemn(`${question} ${shown}`)) return undefined;
      return choose(voice.lines.filter((line) => line.slot === slot && line.joke && line.humor === humor));
    },
  };
}
