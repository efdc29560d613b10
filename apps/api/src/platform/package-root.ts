import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(folder: string): string {
  if (existsSync(join(folder, "prisma", "migrations"))) return folder;
  if (folder === dirname(folder)) throw new Error("This copy of PATS lacks prisma/migrations. Install it again.");
  return findRoot(dirname(folder));
}

/** The checkout or installed package: where the migrations, the built web apps and the sample site are. */
export const PACKAGE_ROOT: string = findRoot(dirname(fileURLToPath(import.meta.url)));
