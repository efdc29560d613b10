const FAULTS = {
  "key-rejected": "Key rejected. Check the API key in .env.",
  "model-not-found": "Model not found. Check the model in pats.config.json and the base URL in .env.",
  "out-of-credit": "Out of credit. Top up the vendor account or raise its spending limit.",
  "rate-limited": "Rate limited by the vendor.",
  "request-rejected": 'Request rejected. If the model takes no tuning fields, set "tuning": false for it.',
  "vendor-down": "The vendor is overloaded or down.",
  unreachable: "Could not reach the vendor. Check the network and the base URL in .env.",
  "timed-out": "No answer before the deadline.",
  refused: "The model refused to answer.",
  "bad-reply": "The reply was empty or not in the vendor's format. Check the base URL in .env.",
} as const;

/** Why a call gave no candidate. The vendor's own message is never kept, because it can quote the key. */
export type ProviderFault = keyof typeof FAULTS;

/** A stored fault in the owner's words. */
export function describeFault(fault: string): string {
  return Object.hasOwn(FAULTS, fault) ? FAULTS[fault as ProviderFault] : fault;
}

const OUT_OF_CREDIT = /insufficient_quota|credit.balance|spend_limit|billing_error/i;

/** The fault behind an HTTP error. Vendors report an empty account as 400, 402 or 429, so the body decides that. */
export function faultOfStatus(status: number, body: unknown): ProviderFault {
  if (status === 402 || OUT_OF_CREDIT.test(JSON.stringify(body ?? ""))) return "out-of-credit";
  if (status === 401 || status === 403) return "key-rejected";
  if (status === 404) return "model-not-found";
  if (status === 429) return "rate-limited";
  return status >= 500 ? "vendor-down" : "request-rejected";
}
