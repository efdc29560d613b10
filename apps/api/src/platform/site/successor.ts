import { existsSync } from "node:fs";
import { join } from "node:path";

/** The folder, inside the sample's, in which "Make it yours" starts the owner's site. */
export const OWN_SITE: string = "my-site";

export const successorMark = (sampleDir: string): string => join(sampleDir, ".pats", "made-yours");

/** The site that commands in this folder mean: the owner's own, once they have left the sample for it. */
export function siteIn(dir: string): string {
  const own = join(dir, OWN_SITE);
  return existsSync(successorMark(dir)) && existsSync(own) ? own : dir;
}
