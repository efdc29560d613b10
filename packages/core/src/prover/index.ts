export { withAntecedents, withCaveats } from "./caveats.ts";
export { closestSentences, runsOf } from "./excerpt.ts";
export { isStatement } from "./guards/standing.ts";
export { FIRST_PERSON, isOwnersPronoun, NAME, type Persona, tokenizeFor } from "./persona.ts";
export { prove } from "./prove.ts";
export { type Notes, readNotes } from "./read-notes.ts";
export { type Sentence, type Source, substanceOfSentence } from "./source.ts";
export type { Wording } from "./wording.ts";
export { NEGATIONS } from "./words/index.ts";
