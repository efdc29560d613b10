import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { onTestFinished } from "vitest";
import { PATS, servePats } from "../../../../test/serve-pats.ts";
import type { Database } from "../../src/platform/storage/database.ts";
import { type DatabaseOptions, openDatabase } from "../../src/platform/storage/open-database.ts";
import { prepareTestDatabase, quiet, type TestDatabase } from "../database.ts";
import { type SiteOptions, writeTestSite } from "../test-site.ts";

type Prepare = (siteDir: string) => Promise<TestDatabase>;

export const noDatabase: Prepare = async () => ({ drop: async () => {} });

/** A site and its database, and ways to use them. Everything is cleared away when the running test ends. */
export async function newSite({ prepare = prepareTestDatabase, ...site }: SiteOptions & { prepare?: Prepare } = {}) {
  const siteDir = await writeTestSite(site);
  const { url, drop } = await prepare(siteDir);
  onTestFinished(async () => {
    await drop();
    await rm(siteDir, { recursive: true, force: true, maxRetries: 10 });
  });
  return {
    siteDir,
    url,
    async open(options: Partial<DatabaseOptions> = {}): Promise<Database> {
      const db = await openDatabase({ siteDir, url, log: quiet, timeoutMs: 40_000, ...options });
      let closing: Promise<void> | undefined;
      const close = () => (closing ??= db.close());
      onTestFinished(close);
      return { ...db, close };
    },
    /** The built command as a server of its own. */
    async serve(env: Record<string, string> = {}) {
      const server = await servePats(siteDir, { DATABASE_URL: url, ...env });
      const kill = async () => {
        server.child.kill("SIGKILL");
        await server.exited;
      };
      onTestFinished(kill);
      return { ...server, kill };
    },
    pats: (...args: string[]) =>
      new Promise<{ ok: boolean; said: string }>((resolve) => {
        const options = { cwd: siteDir, env: { DATABASE_URL: url } };
        execFile(process.execPath, [PATS, ...args], options, (error, stdout, stderr) =>
          resolve({ ok: !error, said: stdout + stderr }),
        );
      }),
  };
}

/** Every row of every table, read without the code that backups use. */
export async function everything(db: Database) {
  const tables = await db.query<{ name: string }>("SELECT tablename AS name FROM pg_tables WHERE schemaname = 'pats'");
  const contents: Record<string, string[]> = {};
  for (const { name } of tables) {
    const rows = await db.query<{ row: string }>(`SELECT t::text AS row FROM pats."${name}" t`);
    contents[name] = rows.map(({ row }) => row).sort();
  }
  return contents;
}

export const put = (db: Database, key: string) => db.query(`INSERT INTO pats."Setting" VALUES ($1, '')`, [key]);
export const keys = async (db: Database) =>
  (await db.prisma.setting.findMany({ orderBy: { key: "asc" } })).map(({ key }) => key);
