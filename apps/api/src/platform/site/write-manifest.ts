import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Manifest } from "@pats/core/notes";
import { explainFileError } from "./read-text.ts";

export const MANIFEST_FILE: string = "evidence/manifest.json";

const serialise = (manifest: Manifest): string => `${JSON.stringify(manifest, null, 2)}\n`;

/** Whether the site's manifest file holds this manifest. Git may have changed its line endings. */
export async function isManifestCurrent(siteDir: string, manifest: Manifest): Promise<boolean> {
  const saved = await readFile(join(siteDir, MANIFEST_FILE), "utf8").catch(() => "");
  return saved.replaceAll("\r\n", "\n") === serialise(manifest);
}

/** Replaces the file in one step, and only when it would change. */
export async function writeManifest(siteDir: string, manifest: Manifest): Promise<void> {
  if (await isManifestCurrent(siteDir, manifest)) return;
  const path = join(siteDir, MANIFEST_FILE);
  const draft = `${path}.${randomUUID()}`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, serialise(manifest));
    await rename(draft, path);
  } catch (error) {
    explainFileError("write", path, error);
  }
}
