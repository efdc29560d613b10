import { existsSync } from "node:fs";
import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SiteError } from "@pats/core/site";
import sample from "../../../../../pats.config.json";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { OWN_SITE, successorMark } from "../../platform/site/successor.ts";
import { openDatabase } from "../../platform/storage/open-database.ts";

export function isSample({ site }: App): boolean {
  const { name, email } = site.current.config.owner;
  return name === sample.owner.name && email === sample.owner.email;
}

/** The owner stays signed in, with the same password and keys. Nothing else of the sample's comes along. */
async function prepareFolder({ db, log, siteDir }: App, folder: string): Promise<void> {
  const own = await openDatabase({ siteDir: folder, log });
  try {
    await own.prisma.credential.createMany({ data: await db.prisma.credential.findMany() });
    await own.prisma.session.createMany({ data: await db.prisma.session.findMany() });
  } finally {
    await own.close();
  }
  if (existsSync(join(siteDir, ".env"))) await copyFile(join(siteDir, ".env"), join(folder, ".env"));
}

/** Makes a blank site with a database of its own, inside the sample's folder, and has the server move to it. */
export async function leaveSample(app: App): Promise<{ folder: string }> {
  const folder = join(app.siteDir, OWN_SITE);
  if (!isSample(app) || !app.moveTo) throw new Refusal("bad-input", "This server is not showing the sample site.");
  if (app.db.kind !== "embedded") {
    const advice = "Run pats serve in an empty folder, with another DATABASE_URL or none.";
    throw new Refusal("bad-input", `Your site would share the sample's database. ${advice}`);
  }
  if (!existsSync(join(folder, ".pats", "db"))) {
    await prepareFolder(app, folder).catch((error: unknown) => {
      throw error instanceof SiteError ? new Refusal("bad-input", error.message) : error;
    });
  }
  await writeFile(successorMark(app.siteDir), `Commands that are run here without --site use ${OWN_SITE}.\n`);
  app.moveTo(folder);
  return { folder };
}
