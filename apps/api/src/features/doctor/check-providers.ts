import type { Site } from "@pats/core/site";
import type { Environment } from "../../platform/environment.ts";
import { createProviders } from "../../platform/providers/create-providers.ts";
import { describeFault } from "../../platform/providers/faults.ts";
import type { Provider } from "../../platform/providers/provider.ts";
import { race } from "../turn/race.ts";
import type { Check } from "./check.ts";

const NAMES = { anthropic: "Anthropic", openai: "OpenAI", notes: "No key" } as const;
/** Faults that pass by themselves. */
const PASSING = new Set(["rate-limited", "vendor-down", "refused"]);

/** Makes one call, built as a turn's is, but with a single passage of the notes so that it costs next to nothing. */
async function checkProvider(provider: Provider, site: Site, deadlineMs: number): Promise<Check> {
  const manifest = { ...site.manifest, passages: site.manifest.passages.slice(0, 1) };
  const brief = {
    site: { ...site, manifest },
    question: "What do the notes say?",
    history: [],
    conciseness: 100 as const,
  };
  const { attempts } = await race([{ provider, ceiling: provider.ceiling(brief) }], brief, deadlineMs);
  const { fault, gates = [], latencyMs } = attempts[0] ?? {};
  const name = NAMES[provider.name];
  const model = provider.model(site.config);

  if (fault === "timed-out") {
    const details = ["A model's first call can be slow, so try again. If it lasts, raise PATS_DEADLINE_MS."];
    return { name, status: "fail", summary: `${model}: ${describeFault(fault)} (${deadlineMs} ms)`, details };
  }
  if (fault)
    return { name, status: PASSING.has(fault) ? "warn" : "fail", summary: `${model}: ${describeFault(fault)}` };
  if (gates.includes("schema")) {
    return {
      name,
      status: "fail",
      summary: `${model} answered, but not as asked. Choose a model with structured output.`,
    };
  }
  return { name, status: "ok", summary: `${model} answered in ${latencyMs} ms.` };
}

/** `site` is undefined when the notes could not be built. */
export async function checkProviders(env: Environment, site: Site | undefined): Promise<Check[]> {
  const name = "Models";
  const providers = await createProviders(env);
  if (providers.length === 0)
    return [{ name, status: "ok", summary: "No key is set, so answers are quoted from the notes." }];
  if (!site) return [{ name, status: "warn", summary: "Not tried. Mend the notes first." }];
  return Promise.all(providers.map((provider) => checkProvider(provider, site, env.PATS_DEADLINE_MS)));
}
