import type { PatsRouter } from "@pats/client";
import { createTRPCClient, httpLink, splitLink, type TRPCClient } from "@trpc/client";
import type { Host } from "../host.ts";

export type Api = TRPCClient<PatsRouter>["chat"];

/** A request this long may hold a job description, for which the server allows up to four times its deadline. */
const LONG_BODY = 400;
const POSTING_PATIENCE = 4;

export function createApi({ server, settings, profile }: Host): Api {
  let earlyProfile = profile;

  function send(url: string, init?: RequestInit): Promise<Response> {
    const signal = AbortSignal.timeout(
      settings.patienceMs * (String(init?.body).length > LONG_BODY ? POSTING_PATIENCE : 1),
    );
    const early = url.includes("chat.profile") && earlyProfile;
    if (!early) return fetch(url, { ...init, signal, credentials: "same-origin" });
    earlyProfile = undefined;
    return new Promise((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      early.then(resolve, reject);
    });
  }

  const options = {
    url: `${server}/trpc`,
    fetch: (url: unknown, init: unknown) => send(String(url), init as RequestInit),
  };
  // A query's input goes in its address, which proxies log. That is no place for the conversation's token.
  const link = splitLink<PatsRouter>({
    condition: ({ path }) => path === "chat.next",
    true: httpLink({ ...options, methodOverride: "POST" }),
    false: httpLink(options),
  });
  return createTRPCClient<PatsRouter>({ links: [link] }).chat;
}
