import { join } from "node:path";
import { parse } from "dotenv";
import { type Environment, SETTINGS } from "../../platform/environment.ts";
import { readText } from "../../platform/site/read-text.ts";
import type { Check } from "./check.ts";

/** The template, and the names under which editors save a file that was meant to be `.env`. */
const LOOK_ALIKES = [".env.example", ".env.txt", "env", "env.txt"];

async function namesSetIn(file: string): Promise<string[]> {
  // A folder named env, as Python makes, sets nothing.
  const text = await readText(file).catch(() => undefined);
  return Object.entries(parse(text ?? "")).flatMap(([name, value]) => (value ? [name.toUpperCase()] : []));
}

/** Settings that the owner wrote where PATS does not look. Values are secrets, so no message repeats one. */
export async function checkEnvFiles(siteDir: string, env: Environment): Promise<Check | undefined> {
  const isUnset = (name: string): boolean => SETTINGS.includes(name) && !(name in env);
  const details = (await namesSetIn(join(siteDir, ".env")))
    .filter((name) => isUnset(`PATS_${name}`))
    .map((name) => `.env sets ${name}. Rename it PATS_${name}.`);
  for (const file of LOOK_ALIKES) {
    const names = (await namesSetIn(join(siteDir, file))).filter(isUnset);
    if (names.length > 0) details.push(`${file} sets ${names.join(", ")}. Move that to a file named exactly .env.`);
  }
  return details.length > 0
    ? { name: "Environment", status: "warn", summary: "These are not read:", details }
    : undefined;
}
