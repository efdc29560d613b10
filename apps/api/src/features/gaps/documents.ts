// A gap's published answer and its boundary are documents of the site, which the owner can also change from elsewhere.
import { buildManifest } from "@pats/core/notes";
import { type Addition, answerToMarkdown, CONSOLE_FILE, type Site } from "@pats/core/site";
import { latestEdits } from "../../platform/site/edits.ts";
import { ANSWERS_FOLDER, BOUNDARIES_FOLDER } from "../../platform/site/paths.ts";
import type { SiteState } from "../../platform/site/site-state.ts";
import type { Transaction } from "../../platform/storage/exclusively.ts";

const GAP_DOCUMENT = new RegExp(`^(?:${ANSWERS_FOLDER}|${BOUNDARIES_FOLDER})([0-9a-f]{20})(?:-\\d+)?$`);

/** The gap that a document belongs to, if any. */
export const gapOfPath = (path: string): string | undefined => GAP_DOCUMENT.exec(path)?.[1];

/** A gap's boundary has a document for each way in which it was asked. */
export const boundaryPath = (id: string, n: number): string => `${BOUNDARIES_FOLDER}${id}${n > 0 ? `-${n}` : ""}`;

export const publishedAnswer = ({ additions }: SiteState, id: string): Addition | undefined =>
  additions.answers.find((answer) => answer.id === id);

/** An answer as it would be built if there were no other notes. */
export const buildAlone = (answer: Addition, { policy }: Site): ReturnType<typeof buildManifest> =>
  buildManifest([{ name: CONSOLE_FILE, text: answerToMarkdown(answer) }], policy, { lenient: true });

/** The ids of an answer's passages in a site that holds it. */
export function passagesOf(answer: Addition, site: Site): string[] {
  const { passages } = buildAlone(answer, site).manifest;
  return site.manifest.passages
    .filter(({ heading, text }) => passages.some((own) => own.heading === heading && own.text === text))
    .map(({ id }) => id);
}

/** The paths of the documents that the console holds. */
export async function savedPaths(tx: Transaction): Promise<string[]> {
  return (await latestEdits(tx)).flatMap(({ path, text }) => (text === null ? [] : path));
}
