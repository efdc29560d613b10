import { SiteError } from "@pats/core/site/error";
import type { Cv } from "./cv.ts";

/** Reads a CV. A file that cannot be read is a SiteError, whose message is for the owner. */
export async function readCv(_bytes: Uint8Array, fileName: string): Promise<Cv> {
  throw new SiteError(`There is no reader for ${fileName} yet.`);
}
