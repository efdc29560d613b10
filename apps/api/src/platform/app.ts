import type { Logger } from "pino";
import type { Environment } from "./environment.ts";
import type { LiveEnvironment } from "./live-environment.ts";
import type { Mailer } from "./mail/mailer.ts";
import type { Provider } from "./providers/provider.ts";
import type { LiveSite } from "./site/live-site.ts";
import type { Database } from "./storage/database.ts";

/** What a running server is made of. Features are plain functions that take it. */
export interface App {
  readonly siteDir: string;
  /** Read it, and `providers`, at the time of use: both follow edits to `.env`. */
  readonly env: Environment;
  readonly environment: LiveEnvironment;
  readonly db: Database;
  readonly site: LiveSite;
  readonly log: Logger;
  /** The models that have keys. With none, `notes` answers. */
  readonly providers: readonly Provider[];
  readonly mailer: Mailer;
  /** Keys the hash that stands in for a visitor's address. */
  readonly addressSecret: string;
  /** Asks whoever started the server to restart it on another site. */
  readonly moveTo?: ((siteDir: string) => void) | undefined;
  now(): Date;
}
