import { createTRPCClient, httpLink, type TRPCClient } from "@trpc/client";
import type { PatsRouter } from "./contract/index.ts";

export type PatsClient = TRPCClient<PatsRouter>;

export interface ClientOptions {
  /** The server's address, such as `https://chat.example.com`. */
  readonly url: string;
  /** In place of the global `fetch`. */
  readonly fetch?: typeof fetch;
}

/** Keeps the owner's session where there is no browser to do it. A browser hides `Set-Cookie`, so there it is idle. */
function withSession(send: typeof fetch): typeof fetch {
  let cookie: string | undefined;
  return async (input, init) => {
    const headers = new Headers(init?.headers);
    if (cookie) headers.set("cookie", cookie);
    const response = await send(input, { ...init, headers });
    cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
    return response;
  };
}

/** A typed client for browsers and Node: `chat.*` for visitors, and `admin.*` after `auth.signIn`. */
export function createPatsClient({ url, fetch: send = (...call) => fetch(...call) }: ClientOptions): PatsClient {
  const link = httpLink<PatsRouter>({ url: `${url.replace(/\/$/, "")}/trpc`, fetch: withSession(send) });
  return createTRPCClient<PatsRouter>({ links: [link] });
}
