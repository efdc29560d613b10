import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { client } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { toastError } from "../ui/toasts.tsx";

const RETRY_MS = 500;
const TRIES = 120;

/** The server restarts on the new site, and answers nothing meanwhile. */
async function leaveSample(): Promise<void> {
  await client.admin.setup.leaveSample.mutate({});
  for (let tries = 0; tries < TRIES; tries++) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    const stage = await client.admin.setup.status.query().then(
      ({ stage }) => stage,
      () => "sample",
    );
    if (stage !== "sample") break;
  }
  // Unsaved drafts, and the chat's own conversation, are the sample's too.
  localStorage.clear();
  sessionStorage.clear();
  location.assign("/admin/");
}

export function SampleBanner(): ReactNode {
  const leaving = useMutation({ mutationFn: leaveSample, meta: { keepsCache: true }, onError: toastError });
  const action = (
    <Button look="primary" busy={leaving.isPending || leaving.isSuccess} onClick={() => leaving.mutate()}>
      Make it yours
    </Button>
  );
  return (
    <Notice tone="info" title="This is the sample site, about a fictional person" action={action}>
      Your own starts empty, in a folder of its own. The sample and its conversations stay behind.
    </Notice>
  );
}
