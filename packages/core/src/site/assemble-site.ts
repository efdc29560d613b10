import { buildManifest, REASONS } from "../notes/index.ts";
import { extendPolicy } from "../policy/index.ts";
import { extendVoice } from "../voice/index.ts";
import { answerToMarkdown, CONSOLE_FILE } from "./answer-to-markdown.ts";
import { checkSite } from "./check-site.ts";
import type { Additions, Site, SiteSource } from "./types.ts";

/** Builds everything that a turn needs. Throws a SiteError when the site is not fit to serve. */
export function assembleSite(
  { config, files, unread = [] }: SiteSource,
  additions: Additions = { answers: [], boundaries: [] },
): Site {
  const marked: Record<string, string[]> =
    additions.boundaries.length > 0 ? { "marked in the console": [...additions.boundaries] } : {};
  const policy = extendPolicy({ ...config.policy, boundaries: { ...config.policy.boundaries, ...marked } });
  const answers = additions.answers.map((addition) => ({ name: CONSOLE_FILE, text: answerToMarkdown(addition) }));
  const { manifest, withheld } = buildManifest([...files, ...answers], policy);
  const site = {
    config,
    manifest,
    withheld: [
      ...withheld,
      ...unread.map((file) => ({ file, line: 1, heading: "", text: "", reason: REASONS.format })),
    ],
    policy,
    voice: extendVoice(config.voice, policy),
  };
  checkSite(site, files);
  return site;
}
