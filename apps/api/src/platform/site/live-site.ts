import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { assembleSite, type Site, SiteError, type SiteSource } from "@pats/core/site";
import type { Logger } from "pino";
import type { Database, Query } from "../storage/database.ts";
import { writeSetting } from "../storage/write-setting.ts";
import { readAdditions } from "./additions.ts";
import { readSite } from "./read-site.ts";

/** The revision changes whenever the console changes what the site holds. */
export const READ_REVISION: string = `SELECT value FROM pats."Setting" WHERE key = 'site-revision'`;

/** Makes every process reload the site. */
export async function newRevision(query: Query): Promise<void> {
  await writeSetting(query, "site-revision", randomUUID());
}

const POLL_MS = 1000;

/** The site as it stands now: its files, and what the owner has added in the console. */
export class LiveSite {
  /** The last good site. */
  current: Site;
  /** The files behind `current`. */
  source: SiteSource;
  /** Why the latest edit is not live. */
  problem: string | undefined;

  readonly #siteDir: string;
  readonly #db: Database;
  readonly #log: Logger;
  /** The files as last read, good or not. */
  #seen: SiteSource | undefined;
  #revision: string | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(from: { siteDir: string; db: Database; log: Logger; source: SiteSource; site: Site }) {
    this.#siteDir = from.siteDir;
    this.#db = from.db;
    this.#log = from.log;
    this.current = from.site;
    this.source = from.source;
    this.#seen = from.source;
  }

  /** Call it after a console write. This process reloads at once, and the others before their next turn. */
  async changed(): Promise<void> {
    await newRevision(this.#db.query);
    await this.refresh();
  }

  /** The site, caught up with a revision that was just read from the database. */
  async at(revision: string | null): Promise<Site> {
    if (revision !== this.#revision) await this.refresh();
    return this.current;
  }

  /** Picks up any edit to the files or in the console. Reloads run one at a time. */
  refresh(): Promise<void> {
    const reload = this.#queue.then(() => this.#reload());
    this.#queue = reload.catch(() => undefined);
    return reload;
  }

  /** Polls, because file events are missed in containers, on network disks and behind links. */
  watch(): void {
    this.#timer = setTimeout(async () => {
      await this.refresh().catch((err) => this.#log.debug({ err }, "could not check the site for edits"));
      this.#timer?.refresh();
    }, POLL_MS).unref();
  }

  async stop(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await this.#queue;
  }

  async #reload(): Promise<void> {
    const [row] = await this.#db.query<{ value: string }>(READ_REVISION);
    const revision = row?.value ?? null;
    const read = await readSite(this.#siteDir).catch((error) => this.#keepLastGood(error));
    if (revision === this.#revision && isDeepStrictEqual(read, this.#seen)) return;

    const additions = await readAdditions(this.#db);
    this.#revision = revision;
    this.#seen = read;
    const load = (source: SiteSource): boolean => {
      try {
        this.current = assembleSite(source, additions);
        this.source = source;
        return true;
      } catch (error) {
        this.#keepLastGood(error);
        return false;
      }
    };
    if (read && load(read)) this.problem = undefined;
    // The console's changes go live even while the files are broken.
    else load(this.source);
  }

  #keepLastGood(error: unknown): undefined {
    if (!(error instanceof SiteError)) throw error;
    if (error.message !== this.problem) this.#log.warn("an edit to the site is not live: run pats build to see why");
    this.problem = error.message;
  }
}
