export { findBannedPhrase } from "./find-phrases.ts";
export { defaultPolicy, extendPolicy, type Policy } from "./policy.ts";
export { type PolicyExtension, policyExtensionSchema } from "./policy-extension.ts";
export { verbRank } from "./verb-rank.ts";
