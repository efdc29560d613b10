import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A fictional person. */
export const OWNER = { name: "Ada Quill", pronouns: "she/her", email: "ada@example.com" };

export const REFUSAL = "That's not in my notes. You can ask Ada Quill directly at ada@example.com.";

export const NOTES: Record<string, string> = {
  "profile.md": `# Profile

I am a backend engineer at Fernway, a freight company. I am based in Leeds.

## Skills

I write Go and TypeScript every day.

<!-- COMMENT-SECRET -->

## Private

PRIVATE-SECRET is what I really think.
`,
  "projects.md": `# Projects

## Billing migration

I validated the billing migration for 40 depots. The data team designed it.

## Route planner

I built the route planner in Go. It cut fuel costs by 12%. See [the write-up](https://example.com/planner).
`,
  "working-style.md": "# Working style\n\nI write a short design note before any large change.\n",
  "interests.md": "# Interests\n\nI restore old bicycles at weekends.\n",
  "faq.md":
    "# FAQ\n\n## What are you looking for?\n\nI am looking for a staff engineer role on a small platform team.\n",
};

export interface SiteOptions {
  /** Merged over a config that has only `OWNER`. */
  config?: object;
  /** Merged over `NOTES`, by file name. */
  files?: Record<string, string>;
}

/** A small site in a new temporary folder, which the caller removes. */
export async function writeTestSite({ config, files }: SiteOptions = {}) {
  const siteDir = await mkdtemp(join(tmpdir(), "pats-test-"));
  await mkdir(join(siteDir, "knowledge"));
  await writeFile(join(siteDir, "pats.config.json"), JSON.stringify({ owner: OWNER, ...config }));
  for (const [name, text] of Object.entries({ ...NOTES, ...files })) {
    await writeFile(join(siteDir, "knowledge", name), text);
  }
  return siteDir;
}
