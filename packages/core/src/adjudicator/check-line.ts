import { z } from "zod";
import { adjudicate } from "./adjudicate.ts";
import type { Failure, Ruling } from "./verdict.ts";

const caseSchema = z.object({
  owner: z.object({ name: z.string().max(200), pronouns: z.string().max(50) }).nullish(),
  question: z.string().default(""),
  evidence: z.array(z.object({ id: z.string(), heading: z.string().default(""), text: z.string() })),
  candidate: z.unknown().optional(),
});

/** Some twenty times the largest notes that a site may have. */
const LONGEST_LINE = 5_000_000;

interface CheckResult {
  readonly id: unknown;
  readonly admitted: boolean;
  readonly failures: readonly Pick<Failure, "gate" | "reason">[];
  readonly sentences: readonly { readonly as: Ruling["as"]; readonly shown: readonly string[] }[];
}

function reject(id: unknown, failures: readonly Failure[]): CheckResult {
  return { id, admitted: false, failures: failures.map(({ gate, reason }) => ({ gate, reason })), sentences: [] };
}

const refuse = (id: unknown, reason: string): CheckResult => reject(id, [{ gate: "schema", reason }]);

/** One line of `pats check`: a case as JSON, judged under the default policy. A bad line is a rejection too. */
export function checkLine(line: string): CheckResult {
  if (line.length > LONGEST_LINE) return refuse(null, `The line is longer than ${LONGEST_LINE} characters.`);
  let input: unknown;
  try {
    input = JSON.parse(line.trim());
  } catch (error) {
    return refuse(null, `The line is not JSON: ${(error as Error).message}.`);
  }
  const id = z.object({ id: z.union([z.string(), z.number()]) }).safeParse(input).data?.id ?? null;
  const { data, error } = caseSchema.safeParse(input);
  if (!data) {
    const [issue] = error.issues;
    return refuse(id, `The line is not a case to check. At ${issue?.path.join(".") || "its top"}: ${issue?.message}.`);
  }
  const verdict = adjudicate(data.candidate, { ...data, owner: data.owner ?? undefined });
  if (!verdict.admitted) return reject(id, verdict.failures);
  const sentences = verdict.sentences.map(({ as, shown }) => ({ as, shown: shown.map(({ text }) => text) }));
  return { id, admitted: true, failures: [], sentences };
}
