import type { QueryClient } from "@tanstack/react-query";
import { createTRPCOptionsProxy, type TRPCOptionsProxy } from "@trpc/tanstack-react-query";
import type { PatsRouter } from "./contract/index.ts";
import type { PatsClient } from "./create-client.ts";

export type PatsQueries = TRPCOptionsProxy<PatsRouter>;

/** TanStack Query options for every procedure, as in `useMutation(pats.chat.ask.mutationOptions())`. */
export function createPatsQueries(client: PatsClient, queryClient: QueryClient): PatsQueries {
  return createTRPCOptionsProxy<PatsRouter>({ client, queryClient });
}
