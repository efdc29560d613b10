import { setImmediate } from "node:timers/promises";
import type { Gap } from "@pats/client/contract";
import type { Site } from "@pats/core/site";
import { memoize } from "@pats/core/text";
import type { App } from "../../platform/app.ts";
import { ANSWERS_FOLDER } from "../../platform/site/paths.ts";
import type { SiteState } from "../../platform/site/site-state.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { type Repeating, repeat } from "../../platform/storage/repeat.ts";
import { type AskedAgain, askAgain, NO_MODELS } from "../turn/ask-again.ts";
import { serverPanel } from "../turn/server-panel.ts";
import { passagesOf } from "./documents.ts";
import { listGaps } from "./read-gaps.ts";

const EVERY_MS = 500;
const PAGE_SIZE = 100;
/** How many gaps that a published answer comes near to are put to the models. */
const NEAR_MISSES = 5;

/** The passages that the gaps were last checked against. They are stored because notes also change between runs. */
const CHECKED = "checked-passages";

/** Meanwhile the owner may have set the gap aside, or a visitor may have been left unanswered by the new notes. */
async function close({ db }: App, id: string, closedAt: Date, closedBy: string | null): Promise<void> {
  await exclusively(db, "console", (tx) =>
    tx.gap.updateMany({
      where: { id, status: "open", askedAt: { lte: closedAt } },
      data: { status: "answered", closedAt, closedBy, reopened: false },
    }),
  );
}

/** The new passages, each with the path of the published answer that holds it, or null for one in a notes file. */
function newPassages({ site, additions }: SiteState, checked: ReadonlySet<string>): Map<string, string | null> {
  const added = new Map<string, string | null>(
    site.manifest.passages.flatMap(({ id }) => (checked.has(id) ? [] : [[id, null]])),
  );
  for (const answer of added.size > 0 ? additions.answers : [])
    for (const id of passagesOf(answer, site)) if (added.has(id)) added.set(id, ANSWERS_FOLDER + answer.id);
  return added;
}

async function* openGaps(app: App): AsyncGenerator<Gap> {
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await listGaps(app, { status: "open", limit: PAGE_SIZE, cursor });
    yield* page.items;
    cursor = page.nextCursor;
  }
}

/**
 * Closes the open gaps that a new passage answers in full. The old passages have already left them open, perhaps to a
 * model's better reading. A flagged gap is the owner's to close, because the notes seemed to answer it all along.
 */
export async function closeAnsweredGaps(app: App, stopping?: AbortSignal): Promise<void> {
  const { state } = app.site;
  const { site } = state;
  const noticedAt = app.now();
  const row = await app.db.prisma.setting.findUnique({ where: { key: CHECKED } });
  const ids = site.manifest.passages.map(({ id }) => id).join(" ");
  if (row?.value === ids) return;
  const added = newPassages(state, new Set((row?.value ?? ids).split(" ")));
  const sourceOf = ({ evidence }: AskedAgain): string | null | undefined =>
    added.get(evidence.find((id) => added.has(id)) ?? "");
  const passages = site.manifest.passages.filter(({ id }) => added.has(id));
  const newAlone = { ...site, manifest: { ...site.manifest, passages } };
  const hasModels = app.providers.length > 0;
  let nearMisses = hasModels ? NEAR_MISSES : 0;

  for await (const { id, question, flag } of added.size > 0 ? openGaps(app) : []) {
    // Visitors' turns go in between.
    await setImmediate();
    if (stopping?.aborted) return;
    if (flag) continue;
    let found = await askAgain(NO_MODELS, site, question);
    // An old passage may be shown in place of a new one that answers too.
    if (found.outcome === "full" && sourceOf(found) === undefined)
      found = await askAgain(NO_MODELS, newAlone, question);
    // Publishing puts a gap's own answer to the models, and a search does not overrule them.
    if (hasModels && sourceOf(found) === ANSWERS_FOLDER + id) continue;
    if (found.outcome === "partial" && sourceOf(found) && nearMisses-- > 0)
      found = await askAgain({ ...serverPanel(app), kept: undefined }, site, question);
    const source = sourceOf(found);
    if (found.outcome === "full" && source !== undefined) await close(app, id, noticedAt, source);
  }
  const setting = { key: CHECKED, value: ids };
  await app.db.prisma.setting.upsert({ where: { key: CHECKED }, create: setting, update: setting });
}

/** A server's job that checks the gaps whenever the site has changed. */
export const closerOf: (app: App) => Repeating = memoize((app) => {
  let checked: Site | undefined;
  return repeat(
    async (stopping) => {
      const site = app.site.current;
      if (site !== checked) await closeAnsweredGaps(app, stopping);
      checked = site;
    },
    EVERY_MS,
    (err) => app.log.debug({ err }, "could not check the gaps against the notes"),
  );
});
