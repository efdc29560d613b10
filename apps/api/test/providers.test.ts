import { LLMock } from "@copilotkit/aimock";
import { assembleSite, parseConfig } from "@pats/core/site";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { rehearse } from "../src/features/turn/rehearse.ts";
import { readEnvironment } from "../src/platform/environment.ts";
import { createProviders } from "../src/platform/providers/create-providers.ts";
import { startFakeVendors, USAGE } from "./fake-vendors.ts";
import { OWNER } from "./test-site.ts";
import { says, serverWithModels } from "./with-models.ts";

const pats = await serverWithModels();
const QUESTION = "What did she build in Go?";
const quote = says(null, pats.idOf("route planner"));

/** One turn outside the server, under another environment or config. */
async function askWith(variables, config = {}) {
  const source = { ...pats.app.site.state.source, config: parseConfig(JSON.stringify({ owner: OWNER, ...config })) };
  const providers = await createProviders(await readEnvironment(pats.siteDir, variables));
  return rehearse({ site: assembleSite(source), providers, deadlineMs: 30_000 }, QUESTION);
}

const saying = (status, message) => ({ status, body: { error: { message } } });

describe("when both vendors fail", () => {
  test.for([
    ["a hang", "hang", "timed-out"],
    ["a stalled body", "stall", "timed-out"],
    ["a dropped connection", "drop", "unreachable"],
    ["400", { status: 400 }, "request-rejected"],
    ["401", { status: 401 }, "key-rejected"],
    ["404", { status: 404 }, "model-not-found"],
    ["429", { status: 429 }, "rate-limited"],
    ["429 for quota", { status: 429, body: { error: { code: "insufficient_quota" } } }, "out-of-credit"],
    [
      "400 for credit",
      { status: 400, body: { error: { message: "Your credit balance is too low" } } },
      "out-of-credit",
    ],
    ["529", { status: 529 }, "vendor-down"],
    ["a refusal", { text: "I cannot help.", stop: "refusal" }, "refused"],
    ["an empty reply", { text: "" }, "bad-reply"],
    ["a page of HTML", { raw: "<html>" }, "bad-reply"],
    ["a spend limit", saying(400, "You have reached your specified API usage limits."), "out-of-credit"],
    ["moderation", saying(403, "This model requires moderation. Your input was flagged."), "moderated"],
    ["a bad key as a 400", saying(400, "API key not valid. Please pass a valid API key."), "key-rejected"],
    ["a bad key in a list", { status: 400, body: [{ error: { message: "API key not valid." } }] }, "key-rejected"],
    ["a limit on tokens", saying(413, "Request too large on tokens per minute (TPM): Limit 8000"), "token-limit"],
    [
      "no json_schema",
      saying(400, "This model does not support response format `json_schema`."),
      "no-structured-output",
    ],
    ["a small context", saying(400, "the request exceeds the available context size"), "prompt-too-long"],
    ["truncated JSON", { text: '{"coverage": "full", "conf', stop: "length" }, null],
    ["whole JSON marked as cut off", { text: JSON.stringify(quote.candidate), stop: "length" }, null],
  ])("%s ends calmly, after one call each", async ([, script, fault]) => {
    if (fault === "timed-out") pats.app.env.PATS_DEADLINE_MS = 1000;
    pats.both(script);

    const reply = await pats.ask("Does she know Fortran?");

    expect(reply).toMatchObject({ coverage: "unavailable", citations: [] });
    expect(reply.answer).not.toMatch(/anthropic|openai|claude|gpt|error|\d{3}/i);
    const result = fault ? { status: "failed", fault } : { status: "rejected", gates: ["schema"] };
    expect(await pats.lastTurn()).toMatchObject({
      outcome: fault ? "timeout" : "blocked",
      attempts: [result, result],
      gapAsks: [],
    });
    expect([pats.anthropic.calls.length, pats.openai.calls.length]).toEqual([1, 1]);
    await Promise.all([pats.anthropic.calls[0].closed, pats.openai.calls[0].closed]);
  });
});

describe.for(["anthropic", "openai"])("%s", (name) => {
  test("answers alone, and is charged by its usage", async () => {
    pats.both(quote);
    const { reply, attempts } = await askWith(pats.envOf[name]);
    expect(reply.coverage).toBe("full");
    expect(attempts).toMatchObject([{ provider: name, inputTokens: 7100, cachedTokens: 7000, outputTokens: 50 }]);
    expect(attempts[0].costUsd).toBeCloseTo(
      (USAGE.uncached * 0.1 + USAGE.cached * 0.01 + USAGE.output * 0.5) / 1e6,
      10,
    );
  });

  test("takes another model without the default's tuning, and never counts it as free", async () => {
    const { attempts } = await askWith(pats.envOf[name], { models: { [name]: { model: "local-model" } } });
    expect(pats[name].calls[0].body.model).toBe("local-model");
    expect(JSON.stringify(pats[name].calls[0].body)).not.toMatch(
      /"(thinking|effort|reasoning_effort|prompt_cache_\w+)":/,
    );
    expect(attempts[0].costUsd).toBeGreaterThan(0.03);
  });

  test("uses a configured price", async () => {
    const price = { input: 1, cacheRead: 0, output: 2 };
    const { attempts } = await askWith(pats.envOf[name], { models: { [name]: { model: "local-model", price } } });
    expect(attempts[0].costUsd).toBeCloseTo(200 / 1e6, 10);
  });

  test("sends nothing from the vendor's own environment variables", async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const variable of ["API_KEY", "AUTH_TOKEN", "ORG_ID", "PROJECT_ID"]) {
      vi.stubEnv(`${name.toUpperCase()}_${variable}`, "from-the-shell");
    }
    vi.stubEnv(`${name.toUpperCase()}_CUSTOM_HEADERS`, "x-extra: from-the-shell");
    await askWith(pats.envOf[name]);
    expect(pats[name].calls[0].headers.authorization).toBe(`Bearer key-for-${name}`);
    expect(JSON.stringify(pats[name].calls[0].headers)).not.toContain("from-the-shell");
  });

  test("works against an independent mock", async () => {
    const mock = new LLMock({ host: "127.0.0.1", port: 0 });
    mock.onMessage(/./, { content: JSON.stringify(quote.candidate) });
    const url = await mock.start();
    onTestFinished(() => mock.stop());
    const urls = { PATS_ANTHROPIC_BASE_URL: url, PATS_OPENAI_BASE_URL: `${url}/v1` };
    const { reply, attempts } = await askWith({ ...pats.envOf[name], ...urls });
    expect(reply.answer).toContain("I built the route planner in Go.");
    expect(attempts[0].costUsd).toBeGreaterThan(0);
  });
});

test("a gateway's error inside a 200 is read as that error", async () => {
  pats.openai.script = { raw: '{"error": {"code": 429, "message": "Upstream is busy"}}' };
  expect((await askWith(pats.envOf.openai)).attempts).toMatchObject([{ fault: "rate-limited", costUsd: 0 }]);
});

test("a refused connection costs nothing", async () => {
  const closed = await startFakeVendors();
  closed.close();
  const failed = { fault: "unreachable", costUsd: 0 };
  expect((await askWith(closed.env)).attempts).toMatchObject([failed, failed]);
});

test("a slower model that failed is heard out, so that it can be seen to work again", async () => {
  pats.anthropic.script = { status: 401 };
  await pats.ask("Does she know Fortran?");
  const [slower] = pats.app.providers;
  expect(slower.lastCall.fault).toBe("key-rejected");

  let answer = null;
  pats.anthropic.script = () =>
    new Promise((resolve) => {
      answer = resolve;
    });
  pats.openai.script = quote;
  await pats.ask(QUESTION);
  await vi.waitUntil(() => answer, { timeout: 10_000 });
  answer(quote);
  await vi.waitUntil(() => slower.lastCall.fault === undefined, { timeout: 10_000 });
});

test("an unprefixed key is never used", async () => {
  const { attempts } = await askWith({ ANTHROPIC_API_KEY: "from-the-shell", OPENAI_API_KEY: "from-the-shell" });
  expect(attempts).toEqual([]);
});

test("the default requests turn thinking off, ask for the schema and mark the prefix", async () => {
  await pats.ask(QUESTION);
  const text = { type: "text", text: expect.any(String) };
  const question = { role: "user", content: expect.stringContaining(QUESTION) };
  const schema = expect.objectContaining({
    additionalProperties: false,
    required: ["sentences", "missing", "subject", "aside", "coverage", "confidence"],
  });
  expect(pats.anthropic.calls[0].body).toEqual({
    model: "claude-haiku-5-5",
    max_tokens: 700,
    thinking: { type: "disabled" },
    output_config: { effort: "low", format: { type: "json_schema", schema } },
    system: [{ ...text, cache_control: { type: "ephemeral" } }, text],
    messages: [question],
  });
  expect(pats.openai.calls[0].body).toEqual({
    model: "gpt-6-luna",
    max_completion_tokens: 700,
    store: false,
    reasoning_effort: "none",
    prompt_cache_options: { mode: "explicit" },
    response_format: { type: "json_schema", json_schema: { name: "reply", strict: true, schema } },
    messages: [
      { role: "system", content: [{ ...text, prompt_cache_breakpoint: { mode: "explicit" } }, text] },
      question,
    ],
  });
});
