import { isUtf8 } from "node:buffer";
import { SiteError } from "@pats/core/site/error";
import { unzipSync } from "fflate";
import type { Cv } from "../cv.ts";

export interface CvFile {
  readonly bytes: Uint8Array;
  readonly name: string;
}

export interface Reader {
  /** By the file's first bytes where the format has a mark, since a name may be wrong. */
  readonly accepts: (file: CvFile) => boolean;
  readonly read: (file: CvFile) => Cv | Promise<Cv>;
}

/** Twenty dense pages hold about half as many. */
const MAX_CHARACTERS = 200_000;
const MAX_UNZIPPED_BYTES = 20 * 1024 * 1024;

export const opensWith = ({ bytes }: CvFile, mark: string): boolean =>
  Buffer.from(bytes.subarray(0, mark.length)).toString("latin1") === mark;

export const damaged = ({ name }: CvFile): SiteError =>
  new SiteError(`${name} is damaged, and cannot be opened. Save or download it again.`);

export function checkLength({ name }: CvFile, characters: number): void {
  if (characters <= MAX_CHARACTERS) return;
  throw new SiteError(
    `${name} has over ${MAX_CHARACTERS.toLocaleString("en")} characters, the limit for a CV. Import a shorter one.`,
  );
}

export function readText(file: CvFile): string {
  if (!isUtf8(file.bytes) || file.bytes.includes(0))
    throw new SiteError(`${file.name} is not UTF-8 text. Save it as UTF-8.`);
  const text = new TextDecoder().decode(file.bytes);
  checkLength(file, text.length);
  return text.replace(/\r\n?/g, "\n").replace(/\p{Zs}/gu, " ");
}

/** Unpacks only the wanted files, and none past the size that the archive declares for it. */
export function unzip(file: CvFile, isWanted: (path: string) => boolean): Record<string, Uint8Array> {
  let total = 0;
  try {
    return unzipSync(file.bytes, {
      filter: ({ name, originalSize }) => {
        if (!isWanted(name)) return false;
        total += originalSize;
        if (total <= MAX_UNZIPPED_BYTES) return true;
        throw new SiteError(
          `${file.name} unpacks to over ${MAX_UNZIPPED_BYTES / 2 ** 20} MB of text, which is more than any CV.`,
        );
      },
    });
  } catch (error) {
    throw error instanceof SiteError ? error : damaged(file);
  }
}

export function listZip(file: CvFile): string[] {
  const paths: string[] = [];
  if (opensWith(file, "PK\x03\x04")) unzip(file, (path) => paths.push(path) < 0);
  return paths;
}
