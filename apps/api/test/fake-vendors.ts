import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type Anthropic from "@anthropic-ai/sdk";
import { draftText, EXAM_CASES } from "@pats/core/review";
import type OpenAI from "openai";

export type VendorName = "anthropic" | "openai";

/** What a fake vendor does with a call. */
export type Script =
  | { candidate: unknown }
  | { text: string; stop?: "length" | "refusal" }
  | { status: number; body?: unknown }
  | { raw: string }
  | "hang"
  | "stall"
  | "drop";

export interface VendorCall {
  headers: IncomingHttpHeaders;
  // biome-ignore lint/suspicious/noExplicitAny: tests read whichever fields they pin
  body: any;
  /** Settles when the connection's response ends or the caller hangs up. */
  closed: Promise<unknown>;
}

type Scripted = Script | ((call: VendorCall) => Script | Promise<Script>);

/** A vendor's three jobs, each with its script and the calls that it has had. */
export interface FakeVendor {
  calls: VendorCall[];
  script: Scripted;
  reviews: VendorCall[];
  /** By default it supports every draft. */
  review: Scripted;
  examCalls: VendorCall[];
  /** By default it gets full marks. */
  exam: Scripted;
}

export const verdict = (supported: boolean, answers = true): Script => ({ candidate: { supported, answers } });

/** The record that a reviewer was sent. */
export const underReview = ({ body }: VendorCall) => JSON.parse(body.messages.at(-1).content);

const EXAM_KEY = new Map(EXAM_CASES.map(({ wording, supported }) => [draftText(wording), supported]));

export function freshVendor(): FakeVendor {
  return {
    calls: [],
    script: { candidate: { coverage: "none", confidence: 1, sentences: [] } },
    reviews: [],
    review: verdict(true),
    examCalls: [],
    exam: (call) => verdict(EXAM_KEY.get(underReview(call).draft) === true),
  };
}

function jobOf(vendor: FakeVendor, call: VendorCall): [VendorCall[], Scripted] {
  const { schema } = call.body.output_config?.format ?? call.body.response_format.json_schema;
  if (!JSON.stringify(schema).includes('"supported"')) return [vendor.calls, vendor.script];
  return EXAM_KEY.has(underReview(call).draft) ? [vendor.examCalls, vendor.exam] : [vendor.reviews, vendor.review];
}

export const USAGE = { uncached: 100, cached: 7000, output: 50 };

function anthropicReply(text: string, stop?: "length" | "refusal") {
  const stopReason: Anthropic.StopReason = stop === "length" ? "max_tokens" : (stop ?? "end_turn");
  const usage: Partial<Anthropic.Usage> = {
    input_tokens: USAGE.uncached,
    cache_read_input_tokens: USAGE.cached,
    cache_creation_input_tokens: null,
    output_tokens: USAGE.output,
  };
  return { type: "message", role: "assistant", content: [{ type: "text", text }], stop_reason: stopReason, usage };
}

function openaiReply(text: string, stop?: "length" | "refusal"): Pick<OpenAI.ChatCompletion, "choices" | "usage"> {
  const refused = stop === "refusal";
  const message = { role: "assistant", content: refused ? null : text, refusal: refused ? text : null } as const;
  return {
    choices: [{ index: 0, logprobs: null, finish_reason: stop === "length" ? "length" : "stop", message }],
    usage: {
      prompt_tokens: USAGE.uncached + USAGE.cached,
      prompt_tokens_details: { cached_tokens: USAGE.cached },
      completion_tokens: USAGE.output,
      total_tokens: USAGE.uncached + USAGE.cached + USAGE.output,
    },
  };
}

function perform(vendor: VendorName, script: Script, response: ServerResponse) {
  if (script === "hang") return;
  const status = typeof script === "object" && "status" in script ? script.status : 200;
  response.writeHead(status, { "content-type": "application/json", "retry-after": "120" });
  if (script === "stall") return void response.write('{"id":');
  if (script === "drop") return void response.write('{"id":', () => response.destroy());
  if ("raw" in script) return void response.end(script.raw);
  if ("status" in script) {
    return void response.end(JSON.stringify(script.body ?? { error: { message: `${vendor} says ${status}` } }));
  }
  const { text, stop } = "text" in script ? script : { text: JSON.stringify(script.candidate), stop: undefined };
  response.end(JSON.stringify((vendor === "anthropic" ? anthropicReply : openaiReply)(text, stop)));
}

/** Both vendors' APIs on one loopback port. `env` points a server at them. */
export async function startFakeVendors() {
  const vendors: Record<VendorName, FakeVendor> = { anthropic: freshVendor(), openai: freshVendor() };
  const server = createServer(async (request, response) => {
    const name = request.url === "/v1/messages" ? "anthropic" : "openai";
    const body = await json(request).catch(() => undefined);
    if (!body) return;
    const call = { headers: request.headers, body, closed: once(response, "close") };
    const [calls, script] = jobOf(vendors[name], call);
    calls.push(call);
    perform(name, typeof script === "function" ? await script(call) : script, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const envOf = {
    anthropic: { PATS_ANTHROPIC_API_KEY: "key-for-anthropic", PATS_ANTHROPIC_BASE_URL: url },
    openai: { PATS_OPENAI_API_KEY: "key-for-openai", PATS_OPENAI_BASE_URL: `${url}/v1` },
  };
  return {
    ...vendors,
    envOf,
    env: { ...envOf.anthropic, ...envOf.openai },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
