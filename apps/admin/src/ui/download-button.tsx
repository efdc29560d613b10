import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { client } from "../api/client.ts";
import { Button } from "./button.tsx";
import { toastError } from "./toasts.tsx";

/** A download that is refused tells the page nothing, so a call that needs the session goes first. */
async function download(href: string): Promise<void> {
  await client.admin.setup.status.query();
  Object.assign(document.createElement("a"), { href, download: "" }).click();
}

export function DownloadButton({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const { mutate, isPending } = useMutation({ mutationFn: download, onError: toastError, meta: { keepsCache: true } });
  return (
    <Button icon={Download} busy={isPending} onClick={() => mutate(href)}>
      {children}
    </Button>
  );
}
