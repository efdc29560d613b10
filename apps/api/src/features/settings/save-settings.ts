import { isDeepStrictEqual } from "node:util";
import { type FieldFaults, SETTING_NAMES, type Settings } from "@pats/client/contract";
import { promptFaults, wildcardFault } from "@pats/core/site";
import { getProperty } from "dot-prop";
import type { App } from "../../platform/app.ts";
import { SET_UP_PATH } from "../../platform/site/paths.ts";
import { changeConfig } from "./change-config.ts";

const CHANGED_ELSEWHERE = "This was changed elsewhere while you were editing. Save again to use your value instead.";

export async function readSettings({ site }: App): Promise<Settings> {
  await site.refresh();
  const isBlank = !site.state.ready && site.state.configFault !== undefined;
  const { config: saved } = site.current;
  const config = { ...saved, origins: [...new Set(saved.origins)], ...(isBlank && { owner: { links: [] } }) };
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, getProperty(config, name) ?? ""])) as Settings;
}

export async function saveSettings(
  app: App,
  { changes, seen = {} }: { changes: Partial<Settings>; seen?: Partial<Settings> },
): Promise<FieldFaults> {
  const now = await readSettings(app);
  const { change, faults } = changeConfig(app, changes);
  const stale = SETTING_NAMES.filter((name) => name in seen && !isDeepStrictEqual(seen[name], now[name]));
  const own = {
    origins: changes.origins
      ?.filter((origin) => !now.origins.includes(origin))
      .map(wildcardFault)
      .find(Boolean),
    prompts: promptFaults(changes.prompts ?? []).join(" "),
    ...Object.fromEntries(stale.map((name) => [name, CHANGED_ELSEWHERE])),
  };
  for (const [name, fault] of Object.entries(own)) if (fault) faults[name] = fault;
  if (Object.keys(faults).length > 0) return { faults };
  // The first settings of a blank site must not open it to visitors.
  const started = app.site.state.ready ? [] : [{ path: SET_UP_PATH, text: "started" }];
  await app.site.save([change, ...started], "Changed settings");
  return { faults };
}
