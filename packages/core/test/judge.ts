import { adjudicate, type Verdict } from "../src/adjudicator/index.ts";
import type { Policy } from "../src/policy/index.ts";
import type { Owner } from "../src/site/owner.ts";

export const ANA: Owner = { name: "Ana Ruiz", pronouns: "she/her" };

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
export function judge(notes: string, draft: string, { owner = ANA, question = "", policy }: Options = {}): Verdict {
  const evidence = notes.split(" // ").map((passage, at) => {
    const [text = "", heading = ""] = passage.split(" ## ").reverse();
    return { id: `p${at + 1}`, heading, text };
  });
  const sentences = draft.split(" // ").map((sentence) => {
    const [text = "", cited] = sentence.split(" @");
    const ids = cited?.split(",").map((number) => `p${number}`) ?? evidence.map(({ id }) => id);
    return { text: text === "null" ? null : text, evidence: ids };
  });
  return adjudicate({ coverage: "full", confidence: 0.9, sentences }, { evidence, question, owner, policy });
}

/** The reasons that one gate gives. */
export function reasons(gate: string, notes: string, draft: string, options?: Options): string[] {
  const verdict = judge(notes, draft, options);
  return verdict.admitted
    ? []
    : verdict.failures.filter((failure) => failure.gate === gate).map(({ reason }) => reason);
}
