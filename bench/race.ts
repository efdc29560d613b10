import { setTimeout as sleep } from "node:timers/promises";
import { randomLcg, randomLogNormal } from "d3-random";
import { type Script, startFakeVendors, underReview, type VendorName, verdict } from "../apps/api/test/fake-vendors.ts";
import { buildManifest } from "../packages/core/src/index.ts";
import { SAMPLE_NOTES } from "./inputs.ts";
import { ms, percentile, type Row, repeat, time, times } from "./measure.ts";
import { benchServer, postJson } from "./servers.ts";

const VENDORS: VendorName[] = ["anthropic", "openai"];
const TURNS = 300;
/** Few enough that turns do not queue for the processor. */
const VISITORS = 30;
const SUGGESTED = "What has she built?";
const CHARACTERS_A_TOKEN = 3.5;

const { passages } = buildManifest(Object.entries(SAMPLE_NOTES).map(([name, text]) => ({ name, text }))).manifest;
/** Two of these make an answer of the usual length. */
const SHORT = passages.filter(({ text }) => text.length > 90 && text.length < 170);

/** Turn `n` as a question that differs from every other. */
const questionOf = (n: number) => `What has she done ${n.toString(2).replaceAll("0", "so ").replaceAll("1", "then ")}?`;
const turnOf = (text: string) =>
  Number.parseInt(/done ((?:so |then )+)/.exec(text)?.[1].replaceAll("so ", "0").replaceAll("then ", "1") ?? "0", 2);

function draftOf(n: number, worded: boolean): Script {
  const cited = [n, n + 1].map((at) => SHORT[at % SHORT.length]);
  const sentences = worded
    ? cited.map(({ id, text }) => ({ text, evidence: [id] }))
    : [{ text: null, evidence: cited.map(({ id }) => id) }];
  return { candidate: { sentences, missing: [], aside: null, coverage: "full", confidence: 0.9 } };
}

/**
 * Two fake vendors that wait 0.7 to 1.1 s and then write 130 to 190 tokens a second, as the default models are
 * published to. `spread` gives the wait a log-normal tail. Each call's speed is drawn beforehand, so that every side
 * of the comparison meets the same.
 */
async function pacedVendors(spread: number) {
  const random = randomLcg(7);
  const tail = randomLogNormal.source(random)(0, spread);
  const draw = () => ({ waitMs: (700 + 400 * random()) * tail(), tokensPerSecond: 130 + 60 * random() });
  const speeds = Array.from({ length: TURNS }, () => VENDORS.map(() => ({ draft: draw(), review: draw() })));
  const paced = async (script: Script, { waitMs, tokensPerSecond }: ReturnType<typeof draw>) => {
    await sleep(waitMs + (1000 * JSON.stringify(script.candidate).length) / CHARACTERS_A_TOKEN / tokensPerSecond);
    return script;
  };
  const vendors = await startFakeVendors();
  VENDORS.forEach((name, side) => {
    vendors[name].script = ({ body }) => {
      const n = turnOf(body.messages.at(-1).content);
      return paced(draftOf(n, !JSON.stringify(body).includes("write nothing")), speeds[n][side].draft);
    };
    vendors[name].review = (call) => paced(verdict(true), speeds[turnOf(underReview(call).question)][side].review);
  });
  return vendors;
}

async function examined(vendors: Awaited<ReturnType<typeof pacedVendors>>) {
  for (let seen = -1; seen !== vendors.openai.examCalls.length; await sleep(1000))
    seen = vendors.openai.examCalls.length;
}

async function latencyRows(spread: number): Promise<Row[]> {
  const vendors = await pacedVendors(spread);
  const { PATS_ANTHROPIC_BASE_URL: anthropic, PATS_OPENAI_BASE_URL: openai } = vendors.env;
  const response_format = { json_schema: { schema: { properties: {} } } };
  const waitForBoth = (n: number) =>
    Promise.all(
      [`${anthropic}/v1/messages`, `${openai}/chat/completions`].map((url) =>
        postJson(url, { response_format, messages: [{ content: questionOf(n) }] }),
      ),
    );
  const both = await repeat(TURNS, (n) => time(() => waitForBoth(n)), VISITORS);

  const rows: Row[] = [];
  for (const [wording, target] of [
    ["reviewed", "1.15x"],
    ["quotes", "0.5x"],
  ]) {
    const server = await benchServer("embedded", { config: { wording }, env: vendors.env });
    await examined(vendors);
    const turn = async (n: number) => {
      const ask = await server.converse();
      return time(() => ask(questionOf(n)));
    };
    const turns = await repeat(TURNS, turn, VISITORS);
    await server.stop();
    const at = (share: number) => [percentile(turns, share), percentile(both, share)] as const;
    rows.push({
      what: `A turn with models, ${wording}, ${spread ? "long-tailed" : "steady"} vendors`,
      figure: `p50 ${ms(at(0.5)[0])}, ${times(...at(0.5))}; p95 ${times(...at(0.95))}`,
      baseline: `waiting for both drafts, p50 ${ms(at(0.5)[1])}`,
      target,
    });
  }
  vendors.close();
  return rows;
}

async function suggestedRow(): Promise<Row> {
  const vendors = await pacedVendors(0);
  const config = { prompts: [{ audience: "Anyone", questions: [SUGGESTED] }] };
  const server = await benchServer("embedded", { config, env: vendors.env });
  await examined(vendors);
  const [first, ...later] = await repeat(50, async () => {
    const ask = await server.converse();
    return time(() => ask(SUGGESTED));
  });
  await server.stop();
  vendors.close();
  return {
    what: "A suggested prompt after its first use",
    figure: `p50 ${ms(percentile(later, 0.5))}, ${vendors.openai.calls.length - 1} model calls`,
    baseline: `its first use, ${ms(first)}`,
    target: "no model call",
  };
}

export const benchLatency = async (): Promise<Row[]> => [
  ...(await latencyRows(0)),
  ...(await latencyRows(0.5)),
  await suggestedRow(),
];
