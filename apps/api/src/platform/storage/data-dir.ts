import { chmod, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Makes the site's `.pats` folder. It holds visitors' data, so it is kept from other users and out of git. */
export async function makeDataDir(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await chmod(dataDir, 0o700);
  await writeFile(join(dataDir, ".gitignore"), "*\n");
}
