import { evaluate, type Location, parse, type ValueNode } from "@humanwhocodes/momoa";
import { z } from "zod";
import { SiteError } from "../notes/site-error.ts";
import { type SiteConfig, siteConfigSchema } from "./config.ts";

export const CONFIG_FILE: string = "pats.config.json";
const EXAMPLE = '{"owner": {"name": "Ada Quill", "pronouns": "she/her", "email": "ada@example.com"}}';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The config's JSON Schema, from which editors complete and check it. */
export function configJsonSchema(): JsonSchema {
  return z.toJSONSchema(siteConfigSchema, { io: "input", target: "draft-7" });
}

function readJson(text: string): ValueNode {
  if (!text.trim()) throw new SiteError(`${CONFIG_FILE} is empty. The least it needs is ${EXAMPLE}`);
  try {
    return parse(text.replace(/^\uFEFF/, "").replaceAll("\u00A0", " ")).body;
  } catch (error) {
    const { line = 1, column = 1 } = error as Partial<Location>;
    throw new SiteError(
      `${CONFIG_FILE}:${line} is not valid JSON, at or just before column ${column}. ` +
        'Use straight quotes ("), a comma between items and none after the last, one pair of { } around it all, and no comments.',
    );
  }
}

/** JSON keeps the last of two equal keys, which would silently drop the first one's settings. */
function repeatedKeys(node: ValueNode): string[] {
  if (node.type === "Array") return node.elements.flatMap(({ value }) => repeatedKeys(value));
  if (node.type !== "Object") return [];
  const seen = new Set<unknown>();
  return node.members.flatMap(({ name, value, loc }) => {
    const key = evaluate(name);
    const isRepeated = seen.has(key);
    seen.add(key);
    const fault = `${CONFIG_FILE}:${loc.start.line}: "${key}" is set twice. Keep one.`;
    return [...(isRepeated ? [fault] : []), ...repeatedKeys(value)];
  });
}

function keysAt(path: readonly PropertyKey[]): string[] {
  const inside = (schema: JsonSchema | undefined, key: PropertyKey): JsonSchema | undefined =>
    (typeof key === "number" ? schema?.items : schema?.properties?.[String(key)]) as JsonSchema | undefined;
  return Object.keys(path.reduce(inside, configJsonSchema())?.properties ?? {}).filter((key) => key !== "$schema");
}

const SHAPES: Readonly<Record<string, string>> = {
  array: "a list in square brackets, even of one item",
  string: "text in double quotes",
  number: "a number, with no quotes",
  int: "a whole number, with no quotes",
  boolean: "true or false, with no quotes",
};

function shapeOf({ expected, path }: z.core.$ZodIssueInvalidType): string {
  const fields = keysAt(path).map((key) => `"${key}": ...`);
  return SHAPES[expected] ?? `written as {${fields.join(", ") || '"name": ...'}}`;
}

function describe(issue: z.core.$ZodIssue): string[] {
  const name = (...more: string[]): string => z.core.toDotPath([...issue.path, ...more]);
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) =>
      key.toLowerCase() === "honesty"
        ? `${name(key)} cannot be set: honesty is always 100. Remove it.`
        : `${name(key)} is not a setting. Remove it, or use one of: ${keysAt(issue.path).join(", ")}.`,
    );
  }
  if (issue.path.length === 0) return [`it must be an object, such as ${EXAMPLE}`];
  if (issue.code === "invalid_type" && issue.input === undefined) {
    return [`${name()} is missing. Add it${issue.path[0] === "owner" ? `, as in ${EXAMPLE}` : "."}`];
  }
  if (issue.code === "invalid_type") return [`${name()} must be ${shapeOf(issue)}.`];
  if (issue.code === "invalid_value") {
    return [`${name()} must be one of: ${issue.values.map((value) => JSON.stringify(value)).join(", ")}.`];
  }
  return [issue.message.startsWith("must") ? `${name()} ${issue.message}.` : `${name()}: ${issue.message}.`];
}

/** The settings as they are written, unchecked and with no defaults. */
export function readConfigJson(text: string): unknown {
  const json = readJson(text);
  const faults = repeatedKeys(json);
  if (faults.length > 0) throw new SiteError(faults.join("\n"));
  return evaluate(json);
}

/** Reads the text of pats.config.json. Throws a SiteError that names every fault. */
export function parseConfig(text: string): SiteConfig {
  const json = readJson(text);
  const result = siteConfigSchema.safeParse(evaluate(json), { reportInput: true });
  const invalid = (result.error?.issues ?? []).flatMap(describe).map((fault) => `${CONFIG_FILE}: ${fault}`);
  const faults = [...repeatedKeys(json), ...invalid];
  if (!result.success || faults.length > 0) throw new SiteError(faults.join("\n"));
  return result.data;
}
