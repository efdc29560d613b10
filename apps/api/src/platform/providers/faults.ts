const FAULTS = {
  "key-rejected": "Key rejected. Check the API key in Settings, or in .env.",
  "model-not-found": "Model not found. Check the model's name and the base URL.",
  "out-of-credit": "Out of credit. Top up the vendor account or raise its spending limit.",
  "rate-limited": "Rate limited by the vendor.",
  "token-limit": "The account allows too few tokens a minute for these notes. Raise its tier, or shorten the notes.",
  "prompt-too-long": "The notes do not fit the model's context. Raise the server's context size, or shorten the notes.",
  "no-structured-output": "The model does not support structured output (json_schema). Choose one that does.",
  moderated: "The vendor's moderation refused the request. The key is fine.",
  "request-rejected": 'Request rejected. If the model takes no tuning fields, set "tuning": false for it.',
  "vendor-down": "The vendor is overloaded or down.",
  unreachable: "Could not reach the vendor. Check the network and the base URL.",
  "timed-out": "No answer before the deadline.",
  refused: "The model refused to answer.",
  "bad-reply": "The reply was empty or not in the vendor's format. Check the base URL.",
} as const;

/** Why a call gave no output. The vendor's own message is never kept, because it can quote the key. */
export type ProviderFault = keyof typeof FAULTS;

/** A stored fault in the owner's words. */
export function describeFault(fault: string): string {
  return Object.hasOwn(FAULTS, fault) ? FAULTS[fault as ProviderFault] : fault;
}

/** Servers disagree on the status for each of these (an empty account is 400, 402 or 429), so the body decides. */
const BY_MESSAGE: readonly [RegExp, ProviderFault][] = [
  [/insufficient_quota|credit.balance|spend_limit|billing_error|usage limits/i, "out-of-credit"],
  [/moderation|flagged/i, "moderated"],
  [/api.key.(?:not.valid|invalid|expired)|(?:invalid|valid).api.key/i, "key-rejected"],
  [/tokens per min/i, "token-limit"],
  [/context.(?:length|size|window)|prompt is too long/i, "prompt-too-long"],
  [/(?:not support|unsupported|not available).*(?:json_schema|response.format)/i, "no-structured-output"],
  [/(?:json_schema|response.format).*(?:not support|unsupported|not available)/i, "no-structured-output"],
];

const BY_STATUS: Readonly<Record<number, ProviderFault>> = {
  401: "key-rejected",
  402: "out-of-credit",
  403: "key-rejected",
  404: "model-not-found",
  408: "timed-out",
  413: "token-limit",
  429: "rate-limited",
};

const READ_CHARACTERS = 2000;

/** The fault behind an HTTP error. `said` is the text of its body. */
export function faultOfError(status: number, said: string): ProviderFault {
  const named = BY_MESSAGE.find(([pattern]) => pattern.test(said.slice(0, READ_CHARACTERS)))?.[1];
  return named ?? BY_STATUS[status] ?? (status >= 500 ? "vendor-down" : "request-rejected");
}
