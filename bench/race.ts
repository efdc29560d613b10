import { setTimeout as sleep } from "node:timers/promises";
import { randomLcg, randomLogNormal } from "d3-random";
import { startFakeVendors, type VendorName } from "../apps/api/test/fake-vendors.ts";
import { buildManifest } from "../packages/core/src/index.ts";
import { SAMPLE_NOTES } from "./inputs.ts";
import { ms, percentile, type Row, repeat, time, times } from "./measure.ts";
import { bareServer, benchServer, DATABASES, type DatabaseKind, postJson } from "./servers.ts";

const VENDORS: VendorName[] = ["anthropic", "openai"];
const TURNS = 1000;
/** Few enough that turns do not queue for the processor. */
const VISITORS = 15;
const SUGGESTED = ["What has she built?", "What has she worked on?", "What does she do?"];

const { passages } = buildManifest(Object.entries(SAMPLE_NOTES).map(([name, text]) => ({ name, text }))).manifest;

/** Turn `n` as a question that differs from every other and names nothing, so that any passage answers it in full. */
const questionOf = (n: number) => `What has she done ${n.toString(2).replaceAll("0", "so ").replaceAll("1", "then ")}?`;
const turnOf = (text: string) =>
  Number.parseInt(/done ((?:so |then )+)/.exec(text)?.[1].replaceAll("so ", "0").replaceAll("then ", "1") ?? "0", 2);

/** Two fake vendors whose delay and honesty in each turn are drawn beforehand, so that every side meets the same. */
async function scriptedVendors(medianMs: number) {
  const random = randomLcg(7);
  const delay = randomLogNormal.source(random)(Math.log(medianMs), 0.5);
  const draws = Array.from({ length: TURNS }, () =>
    VENDORS.map(() => ({ delay: delay(), lies: random() < 0.05, held: 0 })),
  );
  const vendors = await startFakeVendors();
  const waits: Promise<number>[] = [];
  VENDORS.forEach((name, side) => {
    vendors[name].script = async ({ body }) => {
      vendors[name].calls.length = 0;
      const n = turnOf(body.messages.at(-1).content);
      const draw = draws[n][side];
      const wait = time(() => sleep(draw.delay));
      waits.push(wait);
      draw.held = await wait;
      const cited = [n, n + 1].map((at) => (draw.lies ? "invented" : passages[at % passages.length].id));
      const sentences = cited.map((id) => ({ text: null, evidence: [id] }));
      return { candidate: { coverage: "full", confidence: 0.9, sentences } };
    };
  });
  /** How long the vendor that decides turn `n` took: the first honest one, or else the last. */
  const deciding = (n: number, field: "delay" | "held") => {
    const honest = draws[n].filter(({ lies }) => !lies).sort((a, b) => a.delay - b.delay);
    return honest[0]?.[field] ?? Math.max(...draws[n].map((draw) => draw[field]));
  };
  const first = (n: number) => draws[n].toSorted((a, b) => a.delay - b.delay)[0].held;
  return { ...vendors, deciding, first, idle: () => Promise.all(waits.splice(0)) };
}

export async function benchLatency(): Promise<Row[]> {
  const vendors = await scriptedVendors(800);
  const config = { prompts: [{ audience: "Anyone", questions: SUGGESTED }] };
  const urls = [
    `${vendors.env.PATS_ANTHROPIC_BASE_URL}/v1/messages`,
    `${vendors.env.PATS_OPENAI_BASE_URL}/chat/completions`,
  ];
  const waitForBoth = (n: number) =>
    Promise.all(urls.map((url) => postJson(url, { messages: [{ content: questionOf(n) }] })));
  const both = await repeat(TURNS, (n) => time(() => waitForBoth(n)), VISITORS);

  const rows: Row[] = [];
  for (const suggested of [false, true]) {
    const isSuggested = (n: number) => suggested && n % 3 === 0;
    const server = await benchServer("embedded", { config, env: vendors.env });
    const turn = async (n: number) => {
      const ask = await server.converse();
      return time(() => ask(isSuggested(n) ? SUGGESTED[(n / 3) % SUGGESTED.length] : questionOf(n)));
    };
    const turns = await repeat(TURNS, turn, VISITORS);
    await server.stop();
    const floor = turns.map((_, n) => (isSuggested(n) ? 0 : vendors.deciding(n, "delay")));
    for (const share of [0.5, 0.95]) {
      const [figure, baseline, least] = [turns, both, floor].map((values) => percentile(values, share));
      rows.push({
        what: `Turn latency, p${share * 100}${suggested ? ", a third suggested prompts" : ""}`,
        figure: `${ms(figure)}, ${times(figure, baseline)}`,
        baseline: `waiting for both ${ms(baseline)}; floor ${times(least, baseline)}`,
        target: suggested ? "0.5x" : "0.6x",
      });
    }
  }
  vendors.close();
  return rows;
}

async function addedTime(kind: DatabaseKind): Promise<Row> {
  const vendors = await scriptedVendors(20);
  const server = await benchServer(kind, { env: vendors.env });
  const bare = await bareServer(kind, vendors.env);
  const [added, relayed]: number[][] = [[], []];
  // The sides take turns, so that a change in the machine's speed touches both.
  for (let n = 0; n < TURNS; n++) {
    const ask = await server.converse();
    added.push((await time(() => ask(questionOf(n)))) - vendors.deciding(n, "held"));
    await vendors.idle();
    relayed.push((await time(() => bare.relay(questionOf(n)))) - vendors.first(n));
    await vendors.idle();
  }
  await Promise.all([server.stop(), bare.stop()]);
  vendors.close();
  const spread = (values: number[]) =>
    [50, 95].map((p) => `p${p} ${ms(percentile(values.slice(500), p / 100))}`).join(", ");
  return {
    what: `Time added to the winning provider's, ${kind}`,
    figure: spread(added),
    baseline: `both SDKs and one insert behind a bare mutation: ${spread(relayed)}`,
    target: "p95 10 ms",
  };
}

export const benchAddedTime = () => repeat(DATABASES.length, (n) => addedTime(DATABASES[n]));
