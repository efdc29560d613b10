/** The part of a passage that a candidate is checked against. */
export interface Evidence {
  readonly id: string;
  /** The heading path, joined by " > ". */
  readonly heading: string;
  readonly text: string;
}

export interface Link {
  readonly label: string;
  readonly url: string;
}

/** One paragraph, list item or table row of the notes. */
export interface Passage extends Evidence {
  /** Its name in evidence page URLs. Unlike `id`, visitors may see it. */
  readonly anchor: string;
  readonly kind: "paragraph" | "item" | "row";
  /** The notes file, relative to `knowledge/`, in lower case. */
  readonly file: string;
  readonly links: readonly Link[];
  /** Shared by the passages that stand directly under one heading, and by no others. It rises in manifest order. */
  readonly section: number;
  /** How many parts of `heading` are the section's. Any after them repeat a list's lead-in and the item's parents. */
  readonly level: number;
  /** 0 for a paragraph, a row or a top-level item, 1 for a sub-item, and so on. */
  readonly depth: number;
  /** The id of the item that it stands under. A parent that only introduces, such as "Goals:", is in `heading` alone. */
  readonly parent?: string;
  /** The id of the paragraph just before its list or table. One that only introduces is in `heading` alone. */
  readonly leadIn?: string;
}

/** Everything that a provider or a visitor may see of the notes. Never mutated, so caches may key on its identity. */
export interface Manifest {
  readonly format: 1;
  readonly words: number;
  readonly passages: readonly Passage[];
}

/** A Markdown file of notes. */
export interface NoteFile {
  readonly name: string;
  readonly text: string;
}

/** A range of a file's lines, counted from 1. */
export interface Lines {
  readonly line: number;
  readonly endLine: number;
}

/** Hears of a part that is not read. Private parts are reported without their text. */
export type LeaveOut = (where: Lines, reason: string, text?: string) => void;

/** A public passage that the owner may want to look at again. */
export type Notice = Omit<Withheld, "heading">;

/** A passage that the screens kept out of the manifest. Only the owner sees it. */
export interface Withheld {
  readonly file: string;
  readonly line: number;
  readonly heading: string;
  readonly text: string;
  readonly reason: string;
}
