import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { ASSIGNMENT } from "./environment.ts";
import { GITIGNORE } from "./site/new-site.ts";
import { explainFileError, readText } from "./site/read-text.ts";

/** The value as `.env` must hold it, or undefined if it cannot. dotenv changes nothing inside these two quotes. */
export function quoted(value: string): string | undefined {
  const quote = ["'", "`"].find((each) => !value.includes(each));
  return quote && !/\p{Cc}|[\u2028\u2029]/u.test(value) ? quote + value + quote : undefined;
}

/** Sets variables in the site's `.env`, or removes those that are empty. Every other line stays as it is. */
export async function saveVariables(siteDir: string, values: Readonly<Record<string, string>>): Promise<void> {
  const file = join(siteDir, ".env");
  const text = (await readText(file)) ?? "";
  const kept = (text.trim() ? text.trimEnd().split(/\r\n?|\n/) : []).filter(
    (line) => !Object.hasOwn(values, ASSIGNMENT.exec(line)?.[1]?.toUpperCase() ?? ""),
  );
  const added = Object.entries(values).flatMap(([name, value]) => (value ? `${name}=${quoted(value)}` : []));
  // A site that was set up in the browser has nothing yet to keep its keys out of git.
  await writeFile(join(siteDir, ".gitignore"), GITIGNORE, { flag: "wx" }).catch(() => undefined);
  await writeFileAtomic(file, [...kept, ...added, ""].join(text.includes("\r\n") ? "\r\n" : "\n"), {
    mode: 0o600,
  }).catch((error) => explainFileError("write", file, error));
}
