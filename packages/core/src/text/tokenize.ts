import { isCurrency, readFigure } from "./figures.ts";
import { straightenQuotes } from "./fold-text.ts";
import { hidesTense, isAdverb, isParticiple } from "./grammar.ts";
import type { Token } from "./tokens.ts";

const PIECE = /[\p{L}\p{N}]+(?:(?:[./&]|(?<=\d)[,:](?=\d{2})|'(?=\p{L}))[\p{L}\p{N}]+)*[+#]{0,2}|\S/gu;
const CONTRACTION = /^(.+?)(n't|'m|'re|'ve|'ll|'d|'s)$/i;
const ENDINGS: Readonly<Record<string, string>> = {
  "n't": "not",
  "'m": "am",
  "'re": "are",
  "'ve": "have",
  "'ll": "will",
};
const SHORTENED = new Map(Object.entries({ ca: "can", wo: "will", sha: "shall" }));
const TAKES_IS = /^(?:it|he|she|that|there|what|who|here)$/;

interface Piece {
  readonly text: string;
  readonly quoted: boolean;
}

function splitPieces(text: string): Piece[] {
  const pieces: Piece[] = [];
  let closer = "";
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    const opens = piece === '"' || piece === "«" || (piece === "'" && /^[\s(]?$/.test(text[index - 1] ?? ""));
    if (piece === closer) closer = "";
    else if (opens && !closer) closer = piece === "«" ? "»" : piece;
    const parts = piece.includes("'") ? CONTRACTION.exec(piece)?.slice(1) : undefined;
    for (const part of parts ?? [piece]) pieces.push({ text: part, quoted: closer !== "" });
  }
  return pieces;
}

/** A contraction stays as it is when it could stand for either of two words: "she's paid", "I'd put". */
function spellOut(word: string, at: number, words: readonly string[]): string {
  if (words[at + 1] === "n't") return SHORTENED.get(word) ?? word;
  if (!word.includes("'")) return word === "–" ? "-" : word === "percent" ? "%" : word;
  const verb = words.slice(at + 1, at + 4).find((next) => !isAdverb(next)) ?? "";
  if (word === "'d" && !hidesTense(verb) && !/^(?:run|come|become|better)$/.test(verb)) {
    return isParticiple(verb) ? "had" : "would";
  }
  if (word === "'s" && TAKES_IS.test(words[at - 1] ?? "")) {
    return /^(?:been|got|had)$/.test(verb) ? "has" : isParticiple(verb) ? word : "is";
  }
  return ENDINGS[word] ?? word;
}

export function tokenize(text: string): Token[] {
  const pieces = splitPieces(
    straightenQuotes(text.normalize("NFC"))
      .replace(/\bper cent\b/g, "%")
      .replace(/\b(can)not\b/gi, "$1 not"),
  );
  const words = pieces.map((piece) => piece.text.toLowerCase()).map(spellOut);
  const tokens: Token[] = [];
  for (let at = 0, piece = pieces[0]; piece; piece = pieces[at]) {
    const capitalised = /^\p{Lu}/u.test(piece.text);
    // A capital in mid-sentence marks a name, as in "Formula One".
    const figure = capitalised && at > 0 ? undefined : readFigure(words, at, isCurrency(words[at - 1]));
    const kind = figure ? "figure" : /[\p{L}\p{N}]/u.test(words[at] ?? "") ? "word" : "mark";
    const key = figure?.value ?? words[at] ?? "";
    tokens.push({ text: piece.text, start: 0, end: 0, key, stem: key, kind, capitalised, quoted: piece.quoted });
    at = figure?.end ?? at + 1;
  }
  return tokens;
}
