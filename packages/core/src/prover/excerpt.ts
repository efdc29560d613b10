import { type Sentence, type Source, substanceOfSentence } from "./source.ts";

/** Sentences of one passage, in order, as runs of its exact text. */
export function runsOf(sentences: readonly Sentence[]): string[] {
  const text = sentences[0]?.source.evidence.text ?? "";
  const runs: { start: number; end: number }[] = [];
  for (const [at, { index, start, text: sentence }] of sentences.entries()) {
    const last = runs.at(-1);
    if (last && sentences[at - 1]?.index === index - 1) last.end = start + sentence.length;
    else runs.push({ start, end: start + sentence.length });
  }
  return runs.map(({ start, end }) => text.slice(start, end));
}

const MOST_CHOSEN = 6;

/** The few sentences of a passage that hold what a drafted sentence was after. With no clue, all of them. */
export function closestSentences(source: Source, wanted: ReadonlySet<string>): Sentence[] {
  const missing = new Set(wanted);
  const chosen = new Set<Sentence>();
  while (chosen.size < MOST_CHOSEN) {
    const gains = source.sentences.map((sentence) =>
      [...substanceOfSentence(sentence)].filter((stem) => missing.has(stem)),
    );
    const gain = gains.reduce((best, stems) => (stems.length > best.length ? stems : best), []);
    const sentence = source.sentences[gains.indexOf(gain)];
    // After the first, a word or two in common is more likely chance than meaning.
    if (!sentence || gain.length < (chosen.size === 0 ? 1 : Math.max(2, wanted.size / 4))) break;
    chosen.add(sentence);
    for (const stem of [...gain, ...source.heading.topic]) missing.delete(stem);
  }
  return source.sentences.filter((sentence) => chosen.size === 0 || chosen.has(sentence));
}
