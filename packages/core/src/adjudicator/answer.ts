import { runsOf, type Sentence, type Source, type Wording, withAntecedents, withCaveats } from "../prover/index.ts";
import type { Ruling, Shown } from "./verdict.ts";

type Piece =
  | { readonly kind: "proved"; readonly text: string; readonly sentences: readonly Sentence[] }
  | { readonly kind: "quotation"; readonly source: Source; readonly after?: Sentence; sentences: readonly Sentence[] };

/** What is shown for one drafted sentence. */
interface Entry {
  readonly pieces: Piece[];
  continues: boolean;
}

function show(piece: Piece): Shown[] {
  if (piece.kind === "quotation") {
    return runsOf(piece.sentences).map((text) => ({ kind: "quotation", text, evidence: [piece.source.evidence.id] }));
  }
  const evidence = [...new Set(piece.sentences.map(({ source }) => source.evidence.id))];
  return [{ kind: "proved", text: piece.text, evidence }];
}

/**
 * An answer as it is put together, one drafted sentence at a time. Caveats are owed and not quoted at once, so that a
 * draft which goes on to state its own caveat is not made to say it twice.
 */
export class Answer {
  readonly #entries: Entry[] = [];
  /** Sentences shown whole, and the wordings shown of the others. */
  readonly #said = new Set<Sentence | Wording>();
  readonly #owed = new Set<Sentence>();
  /** The last entry that shows anything. Its sentence cites every passage that is owed a caveat. */
  #last: Entry | undefined;

  /** The sentence of the notes that the visitor has just read, in whatever form. */
  get previous(): Sentence | undefined {
    return this.#last?.pieces.at(-1)?.sentences.at(-1);
  }

  hasShown(said: Sentence | Wording): boolean {
    return this.#said.has(said);
  }

  /** Starts the ruling on the next drafted sentence. Until something is shown for it, it counts as dropped. */
  begin(): void {
    this.#entries.push({ pieces: [], continues: false });
  }

  say(text: string, proof: readonly Wording[]): void {
    if (proof.every((wording) => this.#said.has(wording) || this.#said.has(wording.sentence))) return;
    const sentences = proof.map(({ sentence }) => sentence);
    this.#add(this.#entries.at(-1), { kind: "proved", text, sentences });
    for (const wording of proof) {
      const isFinished = !wording.clause || (wording.opening && this.#said.has(wording.opening));
      this.#said.add(isFinished ? wording.sentence : wording);
    }
    for (const sentence of sentences) this.#owe(sentence.source, [sentence]);
    // A sentence that is split stays owed until its second clause is said.
    for (const { sentence, rest } of proof) if (!rest || this.#said.has(sentence)) this.#owed.delete(sentence);
  }

  quote(source: Source, wanted: readonly Sentence[]): void {
    this.settle((caveat) => caveat.source !== source);
    const fresh = withAntecedents(wanted).filter((sentence) => !this.#said.has(sentence));
    const end = fresh.at(-1);
    if (!end) return;
    const passedOver = withCaveats(source, fresh).filter(
      (caveat) => caveat.index < end.index && !this.#said.has(caveat),
    );
    this.#quote(this.#entries.at(-1), source, [...fresh, ...passedOver]);
    this.#owe(source, fresh);
  }

  /** Quotes the owed caveats that can wait no longer. */
  settle(isDue: (caveat: Sentence) => boolean): void {
    const due = [...this.#owed].filter(isDue);
    // The passage just shown goes first, while its pronouns still point at the right thing.
    for (const source of new Set([this.previous?.source, ...due.map((caveat) => caveat.source)])) {
      const caveats = due.filter((caveat) => caveat.source === source);
      if (source && caveats.length > 0) this.#quote(this.#last, source, caveats);
    }
  }

  finish(): Ruling[] {
    this.settle(() => true);
    return this.#entries.map(({ pieces, continues }) => ({
      as: pieces.length === 0 ? "dropped" : pieces[0]?.kind === "proved" ? "drafted" : "quoted",
      shown: pieces.flatMap(show),
      ...(continues && { continues }),
    }));
  }

  #owe(source: Source, shown: readonly Sentence[]): void {
    for (const caveat of withCaveats(source, shown)) if (!this.#said.has(caveat)) this.#owed.add(caveat);
  }

  /** Adds to the quotation that was just shown, if it is of the same passage, or else starts one. */
  #quote(entry: Entry | undefined, source: Source, wanted: readonly Sentence[]): void {
    let piece = this.#last?.pieces.at(-1);
    if (piece?.kind !== "quotation" || piece.source !== source) {
      piece = { kind: "quotation", source, after: this.previous, sentences: [] };
      this.#add(entry, piece);
    }
    const chosen = [...piece.sentences, ...wanted].sort((a, b) => a.index - b.index);
    const readsOn = source.sentences[(chosen[0]?.index ?? 0) - 1] === piece.after;
    // Saying a sentence twice is better than an "It" that points at the wrong thing.
    piece.sentences = withAntecedents(
      chosen,
      (sentence) => sentence.pointsBack && !(readsOn && sentence === chosen[0]),
    );
    for (const sentence of piece.sentences) {
      this.#said.add(sentence);
      this.#owed.delete(sentence);
    }
  }

  #add(entry: Entry | undefined, piece: Piece): void {
    if (this.#last && this.#last !== entry) this.#last.continues = this.#owed.size > 0;
    entry?.pieces.push(piece);
    this.#last = entry;
  }
}
