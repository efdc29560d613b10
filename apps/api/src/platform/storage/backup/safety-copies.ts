// Backups that PATS takes by itself, before a migration or a restore. Owners may not know of them, so they must not
// keep what retention or erasure has removed.
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { makeDataDir } from "../data-dir.ts";
import type { Database } from "../database.ts";
import { readLines } from "./format.ts";
import { datedName, writeBackup } from "./write-backup.ts";

const FOLDER = "safety-copies";

export async function takeSafetyCopy(db: Database, label: string): Promise<string> {
  await makeDataDir(db.dataDir);
  await mkdir(join(db.dataDir, FOLDER), { recursive: true });
  const file = join(db.dataDir, FOLDER, datedName(label));
  await writeBackup(db, file);
  return file;
}

async function removeWhere(db: Database, test: (file: string) => Promise<boolean>): Promise<string[]> {
  const dir = join(db.dataDir, FOLDER);
  const removed = [];
  for (const name of existsSync(dir) ? await readdir(dir) : []) {
    const file = join(dir, name);
    // One that cannot be read cannot be restored either.
    if (!(await test(file).catch(() => true))) continue;
    await rm(file, { force: true });
    removed.push(file);
  }
  return removed;
}

export function removeSafetyCopiesBefore(db: Database, time: Date): Promise<string[]> {
  return removeWhere(db, async (file) => (await stat(file)).mtime < time);
}

/** Removes those that hold any of `values` (ids or contact details) whole, in any letter case. Gives their paths. */
export function removeSafetyCopiesHolding(db: Database, values: readonly string[]): Promise<string[]> {
  const escaped = values.map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  // In a backup, a value or an array's element stands between these marks.
  const pattern = new RegExp(`["{,](${escaped.join("|")})["},\\\\]`, "i");
  return removeWhere(db, async (file) => {
    for await (const line of readLines(file)) if (pattern.test(line)) return true;
    return false;
  });
}
