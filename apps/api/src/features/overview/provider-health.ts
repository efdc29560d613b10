import type { ProviderHealth } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { describeFault } from "../../platform/providers/faults.ts";
import { examinerOf } from "../exam/examiner-of.ts";

/** Each model that has a key, by its latest finished call and its standing as a reviewer. */
export function readProviderHealth(app: App): ProviderHealth[] {
  const { config } = app.site.current;
  if (app.providers.length === 0) {
    const detail = "No API key is set, so replies quote your notes.";
    return [{ provider: "notes", model: "notes", lastCallAt: null, exam: null, state: "working", detail }];
  }
  return app.providers.map((provider) => {
    const call = provider.lastCall;
    const known = {
      provider: provider.name,
      model: provider.model(config),
      lastCallAt: call?.at.toISOString() ?? null,
      exam: config.wording === "reviewed" ? examinerOf(app).standing(provider, config) : null,
    };
    if (call?.fault) return { ...known, state: "failing", detail: describeFault(call.fault) };
    if (call) return { ...known, state: "working", detail: "Its last call was answered." };
    return { ...known, state: "unused", detail: "No call to it has finished since it was set up or restarted." };
  });
}
