export { isCurrency, isYear, readFigure } from "./figures.ts";
export { foldText, straightenQuotes } from "./fold-text.ts";
export * from "./grammar.ts";
export { allMatches, compiled, isMatch, mayMatch } from "./may-match.ts";
export { memoize, memoizeWords } from "./memoize.ts";
export { splitSentences } from "./split-sentences.ts";
export { keysOf, type Token, tokenize } from "./tokenize.ts";
export { entriesOf, type WordList, wordList } from "./word-list.ts";
export { stemOf, substanceOf, wordsOf } from "./words.ts";
