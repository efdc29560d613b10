import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { MAX_NOTES_CHARACTERS } from "@pats/core/notes";
import { SiteError } from "@pats/core/site/error";

/** Turns a file system's refusal into a message for the owner. Any other error is a bug, and is thrown as it is. */
export function explainFileError(action: string, path: string, error: unknown): never {
  if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
  throw new SiteError(`Cannot ${action} ${path} (${error.code}). Check the path and its permissions.`);
}

export const isMissing = (error: unknown): boolean =>
  error instanceof Error && "code" in error && error.code === "ENOENT";

/** One of the owner's text files, without its byte order mark, or undefined when there is no such file. */
export async function readText(path: string): Promise<string | undefined> {
  try {
    const file = await stat(path);
    if (!file.isFile()) throw new SiteError(`${path} is not a file. Put a text file in its place.`);
    if (file.size > MAX_NOTES_CHARACTERS) {
      throw new SiteError(`${path} is over the limit of ${MAX_NOTES_CHARACTERS / 1e6} MB. Remove any embedded images.`);
    }
    const bytes = await readFile(path);
    if (!isUtf8(bytes) || bytes.includes(0)) throw new SiteError(`${path} is not UTF-8 text. Save it as UTF-8.`);
    const text = new TextDecoder().decode(bytes);
    // TextEdit and WordPad save rich text under any name. Its markup would hide a private mark from the reader.
    if (text.startsWith("{\\rtf")) throw new SiteError(`${path} is rich text. Save it as plain text.`);
    return text;
  } catch (error) {
    return isMissing(error) ? undefined : explainFileError("read", path, error);
  }
}
