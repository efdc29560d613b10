import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { SiteError } from "@pats/core/site/error";
import split from "split2";
import { z } from "zod";

// A backup is gzipped JSON lines: a header, batches of rows, then an end mark. Every value is in PostgreSQL's text
// form, which keeps any column type exact.

export const FORMAT_VERSION: number = 1;

const versioned = z.object({ kind: z.literal("pats-backup"), version: z.number() });
const header = versioned.extend({
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
});
const batch = z.object({ kind: z.literal("rows"), table: z.string(), rows: z.array(z.array(z.string().nullable())) });
const end = z.object({ kind: z.literal("end"), rows: z.int() });
const batchOrEnd = z.discriminatedUnion("kind", [batch, end]);

export type Header = z.infer<typeof header>;
export type Batch = z.infer<typeof batch>;
export type BackupLine = Header | z.infer<typeof batchOrEnd>;

/** Not `readline`, which on Node 24 also splits at U+2028, a character that JSON allows inside a string. */
export function readLines(file: string): AsyncIterable<string> {
  return pipeline(createReadStream(file), createGunzip(), split(), () => {});
}

function explain(error: unknown, file: string, headerRead: boolean): SiteError {
  if (error instanceof SiteError) return error;
  const { syscall, code, message } = error as NodeJS.ErrnoException;
  if (syscall) return new SiteError(`Could not read ${file}: ${message}`);
  if (headerRead || code === "Z_BUF_ERROR") return new SiteError(`${file} is cut short or damaged.`);
  return new SiteError(`${file} is not a backup as pats backup writes it (gzipped, and not unpacked).`);
}

/** The header, then each batch. Throws a SiteError, at the latest after the last batch, unless the file is whole. */
export async function* readBackup(file: string): AsyncGenerator<Header | Batch> {
  let headerRead = false;
  let rows = 0;
  let whole = false;
  try {
    for await (const text of readLines(file)) {
      const json: unknown = JSON.parse(text);
      if (!headerRead) {
        if (versioned.parse(json).version > FORMAT_VERSION) {
          throw new SiteError(`${file} is from a newer release of PATS. Upgrade PATS.`);
        }
        headerRead = true;
        yield header.parse(json);
        continue;
      }
      const line = batchOrEnd.parse(json);
      whole = line.kind === "end" && line.rows === rows;
      if (line.kind === "end") continue;
      rows += line.rows.length;
      yield line;
    }
    if (!whole) throw new Error("No end mark");
  } catch (error) {
    throw explain(error, file, headerRead);
  }
}
