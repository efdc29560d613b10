import { createReadStream, type ReadStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeBackup } from "../../platform/storage/backup/write-backup.ts";
import type { Database } from "../../platform/storage/database.ts";

/** It goes through a file, so that a slow download holds no cursor open. No copy stays behind for erasure to miss. */
export async function streamBackup(db: Database): Promise<ReadStream> {
  const folder = await mkdtemp(join(tmpdir(), "pats-backup-"));
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
  const file = join(folder, "backup");
  try {
    await writeBackup(db, file);
  } catch (error) {
    await remove();
    throw error;
  }
  return createReadStream(file).once("close", () => void remove().catch(() => undefined));
}
