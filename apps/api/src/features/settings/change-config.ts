import { CONFIG_FILE, readConfigJson, siteConfigSchema } from "@pats/core/site";
import { deleteProperty, setProperty } from "dot-prop";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import type { Change } from "../../platform/site/live-site.ts";
import { jsonText } from "../../platform/site/merge.ts";

/** Values by their dotted path. An empty text removes a setting. */
export type ConfigChanges = Readonly<Record<string, unknown>>;

const quoted = (input: unknown): string => (typeof input === "string" && input.trim() ? `"${input}"` : "This");

/** The config with these changes, and what is wrong with each of them. Every other setting stays as it was written. */
export function changeConfig(
  { site }: App,
  changes: ConfigChanges,
): { change: Change; faults: Record<string, string> } {
  const { path, text, version } = site.read(CONFIG_FILE);
  const { configFault } = site.state;
  if (configFault && text !== null) throw new Refusal("bad-input", `Mend the file first. ${configFault}`);
  const json = (text ? readConfigJson(text) : { owner: {} }) as Record<string, unknown>;
  for (const [name, value] of Object.entries(changes)) {
    if (value === "") deleteProperty(json, name);
    else setProperty(json, name, value);
  }
  const issues = siteConfigSchema.safeParse(json, { reportInput: true }).error?.issues ?? [];
  const faults = issues.toReversed().map(({ path, input, message }) => {
    const at = path.join(".");
    const field = Object.keys(changes).find((name) => `${at}.`.startsWith(`${name}.`)) ?? at;
    const fault = message.startsWith("must") ? `${quoted(input)} ${message}.` : `${message}.`;
    return [field, input === undefined ? "This must not be empty." : fault];
  });
  return { change: { path, text: jsonText(json), version }, faults: Object.fromEntries(faults) };
}
