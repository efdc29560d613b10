import type { Profile } from "@pats/client";
import { reasonOf } from "@pats/client";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useWidget } from "./context.ts";

export function useProfile(): UseQueryResult<Profile> {
  const { api, server } = useWidget();
  return useQuery({
    queryKey: ["profile"],
    retryOnMount: false,
    queryFn: () =>
      api.profile.query().catch((error: unknown) => {
        if (reasonOf(error) === "origin-not-allowed") {
          console.error(`PATS: ${location.origin} may not embed this chat. Allow it at ${server}/admin/install.`);
        }
        throw error;
      }),
  });
}
