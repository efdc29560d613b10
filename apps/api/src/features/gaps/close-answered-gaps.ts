import { setImmediate } from "node:timers/promises";
import { CONSOLE_FILE, type Site } from "@pats/core/site";
import type { App } from "../../platform/app.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { type Repeating, repeat } from "../../platform/storage/repeat.ts";
import { rehearse } from "../turn/rehearse.ts";
import { listGaps } from "./read-gaps.ts";

const EVERY_MS = 500;
const PAGE_SIZE = 100;

/** The passages that the gaps were last checked against. They are stored because notes also change between runs. */
const CHECKED = "checked-passages";

/** Meanwhile the owner may have set a gap aside, or a visitor may have been left unanswered by the new notes. */
async function close({ db }: App, ids: string[], closedAt: Date): Promise<void> {
  await exclusively(db, "console", (tx) =>
    tx.gap.updateMany({
      where: { id: { in: ids }, status: "open", askedAt: { lte: closedAt } },
      data: { status: "answered", closedAt, reopened: false },
    }),
  );
}

/** Only a new passage counts: the old ones have already left the question open, perhaps to a model's better reading. */
async function isAnsweredBy(added: ReadonlySet<string>, site: Site, question: string, app: App): Promise<boolean> {
  const free = { site, providers: [], deadlineMs: app.env.PATS_DEADLINE_MS };
  const { outcome, memory } = await rehearse(free, question, { conciseness: 50 });
  return outcome === "full" && (memory.exchange?.evidence ?? []).some((id) => added.has(id));
}

/** Closes the open gaps that a new passage in the notes files answers in full. It calls no model. */
export async function closeAnsweredGaps(app: App, stopping?: AbortSignal): Promise<void> {
  // A copy has its own answer cache, so these questions push out no visitor's.
  const site = { ...app.site.current };
  const noticedAt = app.now();
  const { passages } = site.manifest;
  const row = await app.db.prisma.setting.findUnique({ where: { key: CHECKED } });
  const ids = passages.map(({ id }) => id).join(" ");
  if (row?.value === ids) return;
  const checked = new Set((row?.value ?? ids).split(" "));
  // An answer written in the console has its own trial, with the models, when it is published.
  const added = new Set(passages.flatMap(({ id, file }) => (checked.has(id) || file === CONSOLE_FILE ? [] : id)));

  for (let cursor: string | null | undefined; added.size > 0 && cursor !== null; ) {
    const page = await listGaps(app, { status: "open", limit: PAGE_SIZE, cursor });
    const answered: string[] = [];
    for (const { id, question } of page.items) {
      // Visitors' turns go in between.
      await setImmediate();
      if (stopping?.aborted) return;
      if (await isAnsweredBy(added, site, question, app)) answered.push(id);
    }
    if (answered.length > 0) await close(app, answered, noticedAt);
    cursor = page.nextCursor;
  }
  const setting = { key: CHECKED, value: ids };
  await app.db.prisma.setting.upsert({ where: { key: CHECKED }, create: setting, update: setting });
}

/** Checks the gaps at the start, and whenever the site has changed. */
export function startClosingGaps(app: App): Repeating {
  let checked: Site | undefined;
  const closing = repeat(
    async (stopping) => {
      const site = app.site.current;
      if (site !== checked) await closeAnsweredGaps(app, stopping);
      checked = site;
    },
    EVERY_MS,
    (err) => app.log.debug({ err }, "could not check the gaps against the notes"),
  );
  void closing.run();
  return closing;
}
