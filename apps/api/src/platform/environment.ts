import { join } from "node:path";
import { originSchema, SiteError, webUrl } from "@pats/core/site";
import { parse } from "dotenv";
import { z } from "zod";
import { MAIL_SCHEMAS } from "./mail/transports.ts";
import type { Vendor } from "./providers/vendor.ts";
import { VENDORS } from "./providers/vendors/index.ts";
import { readText } from "./site/read-text.ts";

const secret = z.string().regex(/^[!-~]+$/, "must be plain characters with no spaces");
const wholeNumber = (min: number, max: number): z.ZodCoercedNumber => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(error).int(error).min(min, error).max(max, error);
};

const vendorSchemas = Object.fromEntries(
  VENDORS.flatMap(({ keyVariable, urlVariable }) => [
    [keyVariable, secret.optional()],
    [urlVariable, webUrl.optional()],
  ]),
) as Record<never, never>;

const environmentSchema = z.object({
  ...vendorSchemas,
  ...MAIL_SCHEMAS,
  PATS_ADMIN_PASSWORD: z.string().optional(),
  PATS_DEADLINE_MS: wholeNumber(1, 120_000).default(8000),
  PATS_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgresql://")
    .optional(),
  PATS_PUBLIC_URL: originSchema.optional(),
  PATS_ADDRESS_HEADER: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[\w-]+$/, "must be a header's name")
    .optional(),
  HOST: z.string().default("127.0.0.1"),
  PORT: wholeNumber(0, 65_535).default(3000),
});

export const SETTINGS: readonly string[] = Object.keys(environmentSchema.shape);

export type Environment = z.infer<typeof environmentSchema> &
  Partial<Record<Vendor["keyVariable" | "urlVariable"], string>>;
export type Variables = Readonly<Record<string, string | undefined>>;

/** What is wrong with a value for one variable, in a sentence that does not repeat it. */
export function variableFault(name: string, value: string): string | undefined {
  const [issue] = environmentSchema.safeParse({ [name]: value }).error?.issues ?? [];
  return issue && `This ${issue.message}.`;
}

const withoutBlanks = (variables: Variables): [string, string | undefined][] =>
  Object.entries(variables).filter(([, value]) => value?.trim());

export const ASSIGNMENT: RegExp = /^\s*(?:export\s+)?([\w.-]+)(?:\s*=|:\s)\s*(.*)/;

/** What dotenv would skip or cut short without a word. Values are secrets, so no message repeats one. */
function lineFault(line: string): string | undefined {
  const [, written, value = ""] = ASSIGNMENT.exec(line) ?? [];
  if (!written)
    return /^\W*(?:set |env:)?(?:PATS_|DATABASE_URL|HOST\b|PORT\b)/i.test(line) ? "write it as NAME=value" : undefined;
  const name = written.toUpperCase();
  if (!(name in environmentSchema.shape)) {
    const known = SETTINGS.filter((key) => key.startsWith("PATS_"));
    return name.startsWith("PATS_") ? `${name} is not a setting. The settings are ${known.join(", ")}` : undefined;
  }
  if (/^[“”‘’]/.test(value)) return `${name} is in curly quotes. Use straight ones`;
  if (/^(["'`])(?!.*\1\s*(?:#.*)?$)/.test(value))
    return `${name} opens a quote that does not close at the end of the line`;
  return /^[^"'`#\s][^#]*(?<!\s)#|^#\S/.test(value)
    ? `${name} has a #, which starts a comment. Put the value in single quotes`
    : undefined;
}

async function readSaved(file: string): Promise<Variables> {
  const text = (await readText(file)) ?? "";
  const faults = text.split(/\r\n?|\n/).flatMap((line, n) => {
    const fault = /^\s*#/.test(line) ? undefined : lineFault(line);
    return fault ? [`${file}:${n + 1}: ${fault}.`] : [];
  });
  if (faults.length > 0) throw new SiteError(faults.join("\n"));
  return Object.fromEntries(withoutBlanks(parse(text)).map(([name, value]) => [name.toUpperCase(), value]));
}

/** The site's `.env`, overridden by `variables`. A blank value counts as unset. */
export async function readEnvironment(siteDir: string, variables: Variables = process.env): Promise<Environment> {
  const file = join(siteDir, ".env");
  const result = environmentSchema.safeParse({
    ...(await readSaved(file)),
    ...Object.fromEntries(withoutBlanks(variables)),
  });
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}.`);
  throw new SiteError(`${faults.join("\n")}\nCorrect it in ${file} or in the environment.`);
}
