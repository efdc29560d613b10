import { candidateSchema } from "@pats/core/adjudicator";
import type { Site } from "@pats/core/site";
import type { Environment } from "../../platform/environment.ts";
import { createProviders } from "../../platform/providers/create-providers.ts";
import { describeFault } from "../../platform/providers/faults.ts";
import type { Provider } from "../../platform/providers/provider.ts";
import { Examiner } from "../exam/examiner.ts";
import { sampleInquiry } from "../turn/inquiry.ts";
import { draftPrompt } from "../turn/prompts.ts";
import type { Check } from "./check.ts";

/** Faults that pass by themselves. */
const PASSING = new Set(["rate-limited", "vendor-down", "refused", "moderated"]);
/** No tokeniser packs prose tighter than this. */
const MOST_CHARACTERS_A_TOKEN = 5.5;
/** Far longer than a model's context can shift by itself, and short enough to cost next to nothing. */
const PADDING = " Please answer from the notes.".repeat(100);
const FEWEST_PADDING_TOKENS = 250;

type Finding = Omit<Check, "name">;

/**
 * Makes a turn's call, with all the notes. A server that cuts the prompt says so only through its token count: it is
 * too low for the text, or it stays the same when the prompt is made longer.
 */
async function tryDraft(provider: Provider, site: Site, deadlineMs: number): Promise<Finding> {
  const { config } = site;
  const model = provider.model(config);
  const prompt = draftPrompt(sampleInquiry(site), config.wording === "reviewed");
  const started = performance.now();
  const result = await provider.call(prompt, config, AbortSignal.timeout(deadlineMs));
  const latencyMs = Math.round(performance.now() - started);

  if ("fault" in result) {
    const summary = `${model}: ${describeFault(result.fault)}`;
    if (result.fault !== "timed-out") return { status: PASSING.has(result.fault) ? "warn" : "fail", summary };
    const details = ["A model's first call can be slow, so try again. If it lasts, raise PATS_DEADLINE_MS."];
    return { status: "fail", summary: `${summary} (${deadlineMs} ms)`, details };
  }
  const read = result.usage?.inputTokens;
  const fewest = Math.floor(prompt.prefix.length / MOST_CHARACTERS_A_TOKEN);
  const longer = { ...prompt, tone: prompt.tone + PADDING };
  const isAtLimit = async (tokens: number): Promise<boolean> => {
    const { usage } = await provider.call(longer, config, AbortSignal.timeout(deadlineMs));
    return usage !== undefined && usage.inputTokens < tokens + FEWEST_PADDING_TOKENS;
  };
  // Servers cut at a power of two, or a little under it.
  const isNearLimit = read !== undefined && Math.abs(Math.log2(read) - Math.round(Math.log2(read))) < 0.05;
  if (read !== undefined && (read < fewest || (isNearLimit && (await isAtLimit(read))))) {
    const summary = `${model} read only ${read} tokens, so the server is cutting the prompt short. Raise its context size.`;
    return { status: "fail", summary };
  }
  return candidateSchema.safeParse(result.output).success
    ? { status: "ok", summary: `${model} answered in ${latencyMs} ms.` }
    : { status: "fail", summary: `${model} answered, but not as asked. Choose a model with structured output.` };
}

/** `site` is undefined when the notes could not be built. */
export async function checkProviders(siteDir: string, env: Environment, site: Site | undefined): Promise<Check[]> {
  const name = "Models";
  const providers = await createProviders(env);
  if (providers.length === 0)
    return [{ name, status: "ok", summary: "No key is set, so answers are quoted from the notes." }];
  if (!site) return [{ name, status: "warn", summary: "Not tried. Mend the notes first." }];

  const examiner = new Examiner({ siteDir, deadlineMs: () => env.PATS_DEADLINE_MS });
  const checks = providers.map(async (provider): Promise<Check> => {
    const check = { name: provider.vendor.label, ...(await tryDraft(provider, site, env.PATS_DEADLINE_MS)) };
    if (check.status !== "ok" || site.config.wording === "quotes") return check;
    const { state, detail } = await examiner.examine(provider, site.config);
    return { ...check, status: state === "passed" ? "ok" : "warn", details: [detail] };
  });
  return Promise.all(checks);
}
