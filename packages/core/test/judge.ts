import { adjudicate, type Verdict } from "../src/adjudicator/index.ts";
import type { Policy } from "../src/policy/index.ts";
import type { Owner } from "../src/site/owner.ts";

export const ANA: Owner = { name: "Ana Ruiz", pronouns: "she/her" };
export const KIT: Owner = { name: "Kit Marsh", pronouns: "they/them" };

interface Options {
  owner?: Owner;
  question?: string;
  policy?: Policy;
}

/**
 * Judges a draft written compactly. Passages are split by " // " and may start with "Heading ## ". Drafted sentences
 * are split by " // " too, and each cites every passage unless it ends with the numbers of some, as in "Text. @1,2".
 * The sentence "null" asks for a quotation.
 */
export function judge(notes: string, draft: string, { owner, question = "", policy }: Options = {}): Verdict {
  const evidence = notes.split(" // ").map((passage, at) => {
    const [text = "", heading = ""] = passage.split(" ## ").reverse();
    return { id: `p${at + 1}`, heading, text };
  });
  const sentences = draft.split(" // ").map((sentence) => {
    const [text = "", cited] = sentence.split(" @");
    const ids = cited?.split(",").map((number) => `p${number}`) ?? evidence.map(({ id }) => id);
    return { text: text === "null" ? null : text, evidence: ids };
  });
  const named = owner ?? (/\bKit\b/.test(`${notes} ${draft}`) ? KIT : ANA);
  return adjudicate({ coverage: "full", confidence: 0.9, sentences }, { evidence, question, owner: named, policy });
}

/** Whether the last drafted sentence is shown in the model's words. */
export function isProved(notes: string, draft: string, options?: Options): boolean {
  const verdict = judge(notes, draft, options);
  return verdict.admitted && verdict.sentences.at(-1)?.as === "drafted";
}

/** What a visitor reads, with "> " before each quotation. */
export function shown(notes: string, draft: string, options?: Options): string[] {
  const verdict = judge(notes, draft, options);
  if (!verdict.admitted) throw new Error(JSON.stringify(verdict.failures));
  return verdict.sentences.flatMap((ruling) =>
    ruling.shown.map(({ kind, text }) => (kind === "proved" ? text : `> ${text}`)),
  );
}

/** The reasons that one gate gives. */
export function reasons(gate: string, notes: string, draft: string, options?: Options): string[] {
  const verdict = judge(notes, draft, options);
  return verdict.admitted
    ? []
    : verdict.failures.filter((failure) => failure.gate === gate).map(({ reason }) => reason);
}
