import { passageById } from "@pats/core/notes";
import { REMEMBERED_EXCHANGES } from "@pats/core/prompt";
import type { Composed } from "@pats/core/reply";
import type { Site } from "@pats/core/site";
import type { Exchange, Finding } from "@pats/core/turn";
import { isSuggested } from "./answer-cache.ts";
import type { TurnMemory } from "./types.ts";

const REMEMBERED_QUESTION = 500;
const REMEMBERED_ANSWER = 1500;

const shortened = (text: string, length: number): string => text.slice(0, length).toWellFormed();

/** What later turns recall of a question that was put to the notes. */
export function exchangeOf(question: string, { outcome }: Finding, { said, evidence }: Composed): Exchange | undefined {
  if (outcome !== "full" && outcome !== "partial" && outcome !== "none") return undefined;
  return { question: shortened(question, REMEMBERED_QUESTION), said: shortened(said, REMEMBERED_ANSWER), evidence };
}

/** A suggested prompt stands alone wherever it is asked, so it can be answered from the cache. */
export function historyFor(site: Site, question: string, earlier: readonly TurnMemory[]): Exchange[] {
  if (isSuggested(site, question)) return [];
  // What the owner has since taken out of the notes is not sent to a provider again.
  const stillStands = ({ evidence }: Exchange): boolean => evidence.every((id) => passageById(site.manifest, id));
  return earlier
    .flatMap(({ exchange }) => exchange ?? [])
    .slice(-REMEMBERED_EXCHANGES)
    .map((exchange) => (stillStands(exchange) ? exchange : { ...exchange, said: "", evidence: [] }));
}
