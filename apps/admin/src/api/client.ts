import { createPatsClient, createPatsQueries, type PatsClient, type PatsQueries, reasonOf } from "@pats/client";
import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { capitalize } from "../format.ts";

export function messageOf(error: unknown): string {
  const reason = reasonOf(error);
  // The server's own line for this is written for visitors.
  if (reason === "unavailable")
    return "The server could not do that just now. Try again, or see its log for the cause.";
  if (reason !== "unreachable" && error instanceof Error) return capitalize(error.message);
  return "The server could not be reached. Check your connection and try again.";
}

function noticeEndedSession(error: unknown): void {
  if (reasonOf(error) === "sign-in-required") void queryClient.invalidateQueries(trpc.auth.status.queryFilter());
}

/** Most writes move a count in some other view, and a view has few queries, so all are read again. */
export const refreshViews = (): Promise<void> => queryClient.invalidateQueries(trpc.admin.pathFilter());

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeEndedSession }),
  mutationCache: new MutationCache({
    onError: noticeEndedSession,
    onSuccess: (_data, _input, _result, mutation) => (mutation.meta?.keepsCache ? undefined : refreshViews()),
  }),
  // Offline, a call fails in plain sight instead of waiting to go out unnoticed.
  defaultOptions: {
    queries: { networkMode: "always", refetchOnReconnect: true, retry: false, staleTime: 2000 },
    mutations: { networkMode: "always" },
  },
});

export const client: PatsClient = createPatsClient({ url: location.origin });
export const trpc: PatsQueries = createPatsQueries(client, queryClient);
