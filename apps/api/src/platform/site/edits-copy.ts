import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Edit } from "./overlay.ts";

// The embedded database takes a second to open, so commands that only read the site use this copy of its edits.
// The copy is removed before each change to them, so it is either right or missing.

const copyIn = (dataDir: string): string => join(dataDir, "edits.json");

export const removeCopy = (dataDir: string): Promise<void> => rm(copyIn(dataDir), { force: true });

export const writeCopy = (dataDir: string, edits: readonly Edit[]): Promise<void> =>
  writeFileAtomic(copyIn(dataDir), JSON.stringify(edits), { mode: 0o600 });

export const readCopy = (dataDir: string): Promise<Edit[] | undefined> =>
  readFile(copyIn(dataDir), "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
