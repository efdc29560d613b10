import type { Attention } from "@pats/client/contract";
import { useQuery } from "@tanstack/react-query";
import { trpc } from "./client.ts";

/** The counts and problems behind badges and banners. */
export const useAttention = (): Attention | undefined =>
  useQuery(trpc.admin.overview.attention.queryOptions(undefined, { refetchInterval: 60_000 })).data;
