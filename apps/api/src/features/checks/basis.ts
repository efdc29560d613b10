import { createHash } from "node:crypto";
import type { Site } from "@pats/core/site";
import type { Provider } from "../../platform/providers/provider.ts";

/** A hash of what decides whether a question is answered: the notes, the rules and the models. */
export function basisOf({ manifest, config, policy }: Site, providers: readonly Provider[]): string {
  const passages = manifest.passages.map(({ heading, text }) => [heading, text]);
  const models = providers.map((provider) => [provider.url, provider.model(config)]);
  const made = [passages, config.owner.name, config.policy, policy.boundaries, config.wording, models];
  return createHash("sha256").update(JSON.stringify(made)).digest("hex");
}
