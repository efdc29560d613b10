import { open } from "node:fs/promises";

/** Waits until a file's contents, or a folder's list of names, would survive a power cut. */
export async function syncToDisk(path: string): Promise<void> {
  // Windows cannot sync a folder, nor a file opened for reading.
  if (process.platform === "win32") return;
  const handle = await open(path, "r");
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
