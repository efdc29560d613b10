import { createHash } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { CONFIG_FILE, type Site } from "@pats/core/site";
import type { Logger } from "pino";
import { Refusal } from "../http/refusal.ts";
import type { Database } from "../storage/database.ts";
import { storable } from "../storage/storable.ts";
import { addEdit, changeEdits, latestEdits, readEdits, readRevision } from "./edits.ts";
import type { Text } from "./merge.ts";
import { baseOf, type Edit, type Folder, merge, overlay, type SiteDocument } from "./overlay.ts";
import { readFolder } from "./read-site.ts";
import { type SiteState, siteState, soundSite } from "./site-state.ts";

export interface Change {
  readonly path: string;
  /** Null deletes the document. */
  readonly text: Text;
  /** That of the document as the owner saw it. If it has changed since, the save is refused. */
  readonly version?: string;
  /** Whether this is the owner's choice between two sides of a clash. */
  readonly settles?: boolean;
}

interface Parts {
  readonly siteDir: string;
  readonly db: Database;
  readonly log: Logger;
  /** The host's, for a config that has none. */
  readonly publicUrl?: string | undefined;
  now(): Date;
}

interface Loaded {
  readonly folder: Folder;
  readonly edits: readonly Edit[];
  readonly revision: string | null;
  readonly state: SiteState;
}

const FRESH_MS = 1000;
/** How long a page waits to hear of another process's save. It is still served while the database is away. */
const PATIENCE_MS = 500;

const versionOf = (document?: SiteDocument): string =>
  createHash("sha256")
    .update(JSON.stringify([document?.text ?? null, document?.clash]))
    .digest("hex");

function withChanges(folder: Folder, edits: readonly Edit[], changes: readonly Change[]): Edit[] {
  return [
    ...edits.filter((edit) => !changes.some(({ path }) => path === edit.path)),
    ...changes.map(({ path, text }) => ({ path, text, base: baseOf(folder, path, text) })),
  ];
}

/** The site as it stands now: its files, with what the owner has saved in the console laid over them. */
export class LiveSite {
  /** What visitors are answered from. A fault in one file holds back no change in another. */
  current: Site;

  readonly #parts: Parts;
  #loaded: Loaded;
  #checked = { at: 0, done: Promise.resolve() };
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(parts: Parts, loaded: Loaded) {
    this.#parts = parts;
    this.#loaded = loaded;
    this.current = loaded.state.site;
  }

  static async open(parts: Parts): Promise<LiveSite> {
    const revision = await readRevision(parts.db.prisma);
    const [folder, edits] = await Promise.all([readFolder(parts.siteDir), readEdits(parts.db)]);
    return new LiveSite(parts, { folder, edits, revision, state: siteState(folder, edits, parts) });
  }

  get state(): SiteState {
    return this.#loaded.state;
  }

  /** What the owner has to mend or settle. */
  get problem(): string | undefined {
    const { ready, faults, clashes } = this.state;
    return (ready && [...faults, ...clashes.map(({ message }) => message)].join("\n")) || undefined;
  }

  /** Throws a SiteError for faults that the files can mend. The rest need the console, so the server must start. */
  assertFitToStart(): void {
    const { folder, state } = this.#loaded;
    if (!state.ready || state.faults.length === 0) return;
    const filesAreAtFault = folder.texts.has(CONFIG_FILE) && siteState(folder, []).faults.length > 0;
    if (state.configFault || filesAreAtFault) soundSite(state);
  }

  read(path: string): SiteDocument & { readonly version: string } {
    const document = this.state.documents.get(path);
    return { path, text: null, ...document, version: versionOf(document) };
  }

  /** The site as it would be after these changes, with only the faults that they would add. */
  preview(changes: readonly Change[]): SiteState {
    const { folder, edits, state } = this.#loaded;
    const next = siteState(folder, withChanges(folder, edits, changes), { ...this.#parts, last: state });
    return { ...next, faults: next.faults.filter((fault) => !state.ready || !state.faults.includes(fault)) };
  }

  /** Saves all the changes or none. They are live here on return, and in other processes before their next turn. */
  async save(typed: readonly Change[], summary: string): Promise<void> {
    const changes = typed.map(({ text, ...rest }) => ({
      ...rest,
      text: text && storable(text).replace(/\r\n?/g, "\n"),
    }));
    const { siteDir, db, now } = this.#parts;
    await this.refresh();
    const { ready, faults } = this.preview(changes);
    if (ready && faults.length > 0) throw new Refusal("bad-input", faults.join("\n"));
    await changeEdits(db, async (transaction) => {
      const folder = await readFolder(siteDir);
      const documents = overlay(folder, await latestEdits(transaction));
      for (const { path, text, version, settles } of changes) {
        const document = documents.get(path);
        const unreadable = folder.faults.get(path);
        if (unreadable) throw new Refusal("bad-input", unreadable);
        if (version !== undefined && version !== versionOf(document)) {
          throw new Refusal("bad-input", "This was changed elsewhere while you were editing, so nothing was saved.");
        }
        // The text that the owner edited has only the file's side, so saving it would drop the console's unasked.
        if (document?.clash?.choices.console !== undefined && !settles) {
          throw new Refusal("bad-input", `First choose, under Notes, which version of ${path} is right.`);
        }
        const before = document?.text ?? null;
        if (before === text && !document?.clash) continue;
        await addEdit(transaction, { path, text, before, base: baseOf(folder, path, text), summary, createdAt: now() });
      }
    });
    await this.refresh();
  }

  /** Takes back one save, and keeps what was changed after it. */
  async undo(id: number): Promise<void> {
    const edit = await this.#parts.db.prisma.siteEdit.findUnique({ where: { id } });
    if (!edit) throw new Refusal("not-found", "That change is no longer in the history.");
    await this.refresh();
    const { path, text, version } = this.read(edit.path);
    const { favouringOurs, favouringTheirs } = merge(path, edit.text, edit.before, text);
    if (favouringOurs !== favouringTheirs) {
      throw new Refusal("bad-input", "The same part has been changed again since. Undo that change first.");
    }
    await this.save([{ path, text: favouringOurs, version }], `Undid: ${edit.summary}`);
  }

  /** The site, caught up with a revision that was just read from the database. */
  async at(revision: string | null): Promise<Site> {
    if (revision !== this.#loaded.revision) await this.refresh();
    return this.current;
  }

  /** Picks up any change to the files or in the console. */
  refresh(): Promise<void> {
    return this.#reload(true);
  }

  /** Picks up any change to the files. It leaves the database alone, so that an idle one can sleep. */
  readFiles(): Promise<void> {
    return this.#reload(false);
  }

  /** For each request: picks up other processes' saves, asking the database at most once a second. */
  catchUp(): Promise<void> {
    const at = performance.now();
    if (at - this.#checked.at > FRESH_MS) {
      const asked = readRevision(this.#parts.db.prisma).then((revision) => this.at(revision));
      const done = Promise.race([asked, delay(PATIENCE_MS, undefined, { ref: false })]).then(ignore, ignore);
      this.#checked = { at, done };
    }
    return this.#checked.done;
  }

  /** Reloads run one at a time. If the database is away, a change to the files still takes effect. */
  #reload(askDatabase: boolean): Promise<void> {
    const { siteDir, db } = this.#parts;
    const reload = this.#queue.then(async () => {
      let next = { ...this.#loaded, folder: await readFolder(siteDir) };
      try {
        const revision = askDatabase ? await readRevision(db.prisma) : next.revision;
        if (revision !== next.revision) next = { ...next, revision, edits: await readEdits(db) };
      } finally {
        if (!isDeepStrictEqual(next, this.#loaded)) this.#load(next);
      }
    });
    this.#queue = reload.catch(ignore);
    return reload;
  }

  #load(next: Loaded): void {
    const known = this.problem;
    this.#loaded = { ...next, state: siteState(next.folder, next.edits, { ...this.#parts, last: next.state }) };
    this.current = this.state.site;
    if (this.problem && this.problem !== known)
      this.#parts.log.warn("the site needs mending: run pats build to see why");
  }
}

function ignore(): void {}
