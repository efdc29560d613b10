export { findBannedPhrase, findBannedPhrases, findGuardedPhrases } from "./find-phrases.ts";
export { defaultPolicy, extendPolicy, MARKED_TOPIC, type Policy } from "./policy.ts";
export { BOUNDARY_TOPICS, type BoundaryTopic, policyExtensionSchema } from "./policy-extension.ts";
export { rankAt } from "./verb-rank.ts";
