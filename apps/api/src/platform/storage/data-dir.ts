import { chmod, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Makes a folder for visitors' data, such as the site's `.pats`. It is kept from other users and out of git. */
export async function makeDataDir(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await chmod(dataDir, 0o700);
  await writeFile(join(dataDir, ".gitignore"), "*\n");
}
