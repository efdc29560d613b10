import { randomInt } from "node:crypto";
import type { Ask } from "@pats/client/contract";
import { verdictOn } from "@pats/core/posting";
import { replyAsText } from "@pats/core/turn";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { storable } from "../../platform/storage/storable.ts";
import { recordLead, releaseLead } from "../leads/record-lead.ts";
import { allowed, visitorPurse } from "../limits/allowance.ts";
import { recordTerms } from "../postings/record-terms.ts";
import { readMessage } from "../turn/read-message.ts";
import { serverPanel } from "../turn/server-panel.ts";
import { takeTurn } from "../turn/take-turn.ts";
import { admit } from "./admit.ts";
import { refuse } from "./refuse.ts";
import { replay } from "./replay.ts";
import { type StoredReply, storeTurn } from "./store-turn.ts";

async function answer(app: App, input: Ask, ip: string): Promise<StoredReply> {
  const started = performance.now();
  const createdAt = app.now();
  const { question, requestId = null } = input;

  const admission = await admit(app, input, ip);
  const { conversationId, limit, firstReply, earlier, siteRevision } = admission;
  if (firstReply) return replay(firstReply, await app.site.at(siteRevision));
  if (!conversationId || limit) return refuse(app, admission, question, ip);

  const site = await app.site.at(siteRevision);
  const message = readMessage(question, site);
  if (message.lead) await recordLead(app, { conversationId, signal: message.lead, message: question, ip, hold: true });

  const { humor = site.config.dials.humor, conciseness = site.config.dials.conciseness } = input;
  const turn = await takeTurn(serverPanel(app, visitorPurse(app, ip)), {
    site,
    message,
    earlier,
    dials: { humor, conciseness },
    seed: randomInt(2 ** 31),
  });

  const latencyMs = Math.round(performance.now() - started);
  const gaps = await allowed(app, ip, "gaps", turn.gaps);
  const reply = await storeTurn(app, { ...turn, gaps }, { conversationId, requestId, createdAt, question, latencyMs });
  const { comparison } = turn.memory;
  const posting = comparison && {
    role: comparison.role,
    summary: replyAsText([{ ...verdictOn(comparison), role: "" }]),
  };
  if (message.lead) await releaseLead(app, conversationId, posting);
  if (comparison) await recordTerms(app, comparison, { conversationId, ip, manifest: site.manifest });
  const attempts = turn.attempts.map(({ provider, status, fault, gates, withheld }) => ({
    provider,
    status,
    fault,
    gates,
    withheld,
  }));
  app.log.info({ outcome: turn.outcome, cached: turn.cached, latencyMs, attempts }, "turn");
  return reply;
}

/** Turns being answered, by conversation and `requestId`. Between processes the database's unique key does this job. */
const inFlight = new Map<string, Promise<StoredReply>>();

/** `chat.ask` and `chat.reply`: the turn is stored before its reply is returned. */
export async function ask(app: App, typed: Ask, ip: string): Promise<StoredReply> {
  const limit = app.site.current.config.limits.messageCharacters;
  if (typed.question.length > limit) {
    throw new Refusal("too-long", `That message is too long. The limit is ${limit.toLocaleString("en")} characters.`);
  }
  const requestId = typed.requestId && storable(typed.requestId);
  const input = { ...typed, requestId, question: storable(typed.question) };
  if (!requestId) return answer(app, input, ip);

  const key = JSON.stringify([input.conversation, requestId]);
  const reply = inFlight.get(key) ?? answer(app, input, ip).finally(() => inFlight.delete(key));
  inFlight.set(key, reply);
  return reply;
}
