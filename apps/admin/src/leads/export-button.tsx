import { LEADS_CSV_PATH } from "@pats/client/contract";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { queryClient, trpc } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { toastError } from "../ui/toasts.tsx";

/** A download that is refused tells the page nothing, so a call that needs the session goes first. */
async function download(): Promise<void> {
  await queryClient.fetchQuery(trpc.admin.leads.list.queryOptions({ limit: 1 }, { staleTime: 0 }));
  Object.assign(document.createElement("a"), { href: LEADS_CSV_PATH, download: "" }).click();
}

export function ExportButton(): ReactNode {
  const { mutate, isPending } = useMutation({ mutationFn: download, onError: toastError, meta: { keepsCache: true } });
  return (
    <Button icon={Download} busy={isPending} onClick={() => mutate()}>
      Export CSV
    </Button>
  );
}
