import { createHash } from "node:crypto";
import type { Site } from "@pats/core/site";
import { memoize } from "@pats/core/text";
import type { Finding } from "@pats/core/turn";
import { LRUCache } from "lru-cache";
import type { Inquiry } from "./inquiry.ts";
import { type Panel, reviewerOf } from "./panel.ts";
import { draftPrompt, reviewOfDraft } from "./prompts.ts";

const CACHED_ANSWERS = 1000;

/** A site is replaced when its notes or config change, and its answers go with it. */
const recentOf = memoize((_site: Site) => new LRUCache<string, Finding>({ max: CACHED_ANSWERS }));

export const isSuggested = ({ config }: Site, question: string): boolean =>
  config.prompts.some(({ questions }) => questions.includes(question));

export interface CacheEntry {
  read(): Promise<Finding | undefined>;
  write(finding: Finding): Promise<void>;
}

/** Where the models' answer to a question that stands alone is remembered. A suggested prompt's survives a restart. */
export function cacheEntry(panel: Panel, inquiry: Inquiry): CacheEntry {
  const { site, question, dials, today } = inquiry;
  const { config } = site;
  const models = panel.providers.map((each) => [
    each.url,
    config.wording === "reviewed" && reviewerOf(each, panel, config)?.name,
  ]);
  const key = JSON.stringify([dials.conciseness, dials.humor, question]);
  const recentKey = JSON.stringify([models, today.slice(0, 7), key]);
  const kept = isSuggested(site, question) ? panel.kept : undefined;
  const basis = (): string => {
    const prompts = [draftPrompt(inquiry, true).prefix, reviewOfDraft(inquiry).prefix];
    const made = [prompts, models, panel.providers.map((each) => each.model(config)), config.policy];
    return createHash("sha256").update(JSON.stringify(made)).digest("hex");
  };
  return {
    async read(): Promise<Finding | undefined> {
      const finding = recentOf(site).get(recentKey) ?? (await kept?.read(basis(), key));
      if (finding) recentOf(site).set(recentKey, finding);
      return finding;
    },
    async write(finding): Promise<void> {
      recentOf(site).set(recentKey, finding);
      await kept?.write(basis(), key, finding);
    },
  };
}
