import { foldText } from "./fold-text.ts";
import { memoizeWords } from "./memoize.ts";
import { stemOf } from "./stem.ts";

/** A word, a numeral or one mark. `text.slice(start, end)` of the source gives its `text`. */
export interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** Folded, with contractions spelt out and inner marks dropped: "nodejs", "csuite", "1200", "not" for "n't". */
  readonly key: string;
  /** The same for every inflection of the key. */
  readonly stem: string;
  /** A possessive "'s" is a mark. */
  readonly kind: "word" | "figure" | "mark";
  readonly capitalised: boolean;
}

const LETTERS = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}\p{Cf}]*`;
const JOINT = [
  String.raw`['’ʼ](?=\p{L})`, // O'Brien, she's
  String.raw`(?<=\d)(?:\.(?=\d)|,(?=\d{2,3}(?:,\d{3})?(?!\d))|:(?=\d\d))`, // 3.5, 1,200, 10:30
  String.raw`(?<=(?<![\p{L}\p{N}'’-])\p{L})[-‑](?!(?:based|only|like)\b)`, // C-suite, e-mail
  String.raw`(?<=(?<!\p{L})\p{L}{1,2})&(?=\p{L}{1,2}(?!\p{L}))`, // P&L
  String.raw`\.(?=js\b)|(?<=(?<!\p{L})(?:\p{L}|ph))\.(?=(?:\p{L}|sc|eng|ed)(?!\p{L}))`, // Node.js, U.S., B.Sc
].join("|");
const PIECE = new RegExp(
  String.raw`\.net\b|${LETTERS}(?:(?:${JOINT})${LETTERS})*(?:(?<=\p{L})(?:\+\+|#(?!\d)))?|[^\s\p{M}\p{Cf}]`,
  "giu",
);
const CONTRACTION = new RegExp(
  [
    "^(.+?)(n['’ʼ]t|['’ʼ](?:s|m|d|re|ve|ll))$",
    // Those that are still plain without their apostrophe.
    "^(do|does|did|is|are|was|were|has|have|had|ca|wo|[cw]ould|should)(nt)$|^(can)(not)$",
    "^(what|who|where|how|that|she|he)(s)$|^(i)(m|ve)$|^(you|they)(re|ve|d)$|^(we)(ve)$",
  ].join("|"),
  "i",
);
const SPELT_OUT = new Map(Object.entries({ nt: "not", m: "am", re: "are", ve: "have", ll: "will", d: "would" }));
const BEFORE_NOT = new Map(Object.entries({ ca: "can", wo: "will", sha: "shall", ai: "is" }));
const TAKES_IS = /^(?:it|he|she|that|there|here|what|who|where|when|why|how)$/;

type Form = Omit<Token, "start" | "end">;

function formOf(text: string, key: string): Form {
  const kind = /^\d/.test(key) ? "figure" : /^\.?[\p{L}\p{N}]/u.test(key) ? "word" : "mark";
  return { text, key, stem: kind === "word" ? stemOf(key) : key, kind, capitalised: /^\.?\p{Lu}/u.test(text) };
}

function keyOf(text: string): string {
  const folded = foldText(text);
  return folded.length > 1 ? folded.replace(/(?<=.)(?:[',-]|\.(?!\d))/g, "") : folded;
}

const formsOf = memoizeWords((piece): readonly Form[] => {
  const [base, ending] = CONTRACTION.exec(piece)?.slice(1).filter(Boolean) ?? [];
  if (!base || !ending) return [formOf(piece, keyOf(piece))];
  const [first, second] = [keyOf(base), foldText(ending).replace("'", "")];
  const verb = second === "s" ? (TAKES_IS.test(first) ? "is" : "'s") : (SPELT_OUT.get(second) ?? second);
  return [formOf(base, (verb === "not" && BEFORE_NOT.get(first)) || first), formOf(ending, verb)];
});

function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    let start = index;
    for (const { text, key, stem, kind, capitalised } of formsOf(piece)) {
      tokens.push({ text, start, end: start + text.length, key, stem, kind, capitalised });
      start += text.length;
    }
  }
  return tokens;
}

/** Each line of a long message is read by many rules in turn. */
const recentTokens = memoizeWords(tokenise, { longest: 300, most: 500 });

/** Every word, numeral and mark of a text. Names such as C, C#, C++, .NET, Node.js and C-suite are one token each. */
export const tokensOf = (text: string): Token[] => recentTokens(text).slice();

/** The tokens of a text without its marks. */
export const wordTokensOf = (text: string): Token[] => tokensOf(text).filter(({ kind }) => kind !== "mark");

export const keysOf = (tokens: readonly Token[]): string[] => tokens.map(({ key }) => key);
