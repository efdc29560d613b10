import { type ContactDetail, findContactDetails, isSameContact } from "../contact/index.ts";
import { phraseMatcher, wordTokensOf } from "../text/index.ts";
import applying from "./applying.json";
import { saysHiring } from "./hiring.ts";
import { asksToMeet } from "./meeting.ts";

/** Why a lead fired. The turn adds "posting". */
export type LeadReason = Exclude<ContactDetail["kind"], "address"> | "hiring" | "meeting" | "posting";

export interface LeadSignal {
  readonly reasons: LeadReason[];
  /** The ways to reach the visitor, as typed. The one that they settled on comes last. */
  readonly contacts: string[];
}

const APPLYING = phraseMatcher(applying);
const TAKEN_BACK = /\b(?:not|instead of|rather than)(?: at| on| to)? $/i;
const PASTED = /^.{400}|(?:\n[^\n]+){3}/s;

/** Whether a detail is where a job advert sends its applicants, going by its sentence and any short heading above. */
function isForApplicants({ start, end, value }: ContactDetail, message: string, isPasted: boolean): boolean {
  const lines = message.slice(Math.max(0, start - 200), start).split(/[.!?] +(?=\p{Lu})|\n+/u);
  const heading = /^[^@\d.]{1,30}$/.exec(lines.at(-2) ?? "")?.[0] ?? "";
  const [after] = message.slice(end, end + 100).split(/[.!?]\s|\n/);
  const said = APPLYING.find(wordTokensOf(`${heading} ${lines.at(-1)} ${after}`)).map(({ label }) => label);
  if (said.includes("personal")) return false;
  const isDesk = /^(?:jobs?|careers?|apply|applications|recruit\w*|hiring|hr|talent)@/i.test(value);
  return said.includes("applying") || (isPasted && (isDesk || said.includes("applyingInAnAdvert")));
}

/** Finds a way to reach the visitor (other than the `owners` details), word that they are hiring, or a wish to meet. */
export function detectLead(message: string, owners: readonly string[] = []): LeadSignal | undefined {
  const reasons = new Set<LeadReason>();
  const contacts = new Map<string, string>();
  const isPasted = PASTED.test(message);
  const stands = ({ start }: ContactDetail): number => +!TAKEN_BACK.test(message.slice(Math.max(0, start - 20), start));
  for (const detail of findContactDetails(message).sort((a, b) => stands(a) - stands(b))) {
    if (detail.kind === "address" || isForApplicants(detail, message, isPasted)) continue;
    if (owners.some((own) => isSameContact(own, detail.value))) continue;
    reasons.add(detail.kind);
    contacts.delete(detail.value.toLowerCase());
    contacts.set(detail.value.toLowerCase(), detail.value);
  }
  if (saysHiring(message)) reasons.add("hiring");
  if (asksToMeet(message)) reasons.add("meeting");
  return reasons.size > 0 ? { reasons: [...reasons], contacts: [...contacts.values()] } : undefined;
}
