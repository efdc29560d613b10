import { reasonOf } from "@pats/client";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWidget } from "../chat/context.ts";
import { Icon } from "../chat/icon.tsx";
import type { Turn } from "../conversation/saved-conversation.ts";

/** Makes a page to forward, and becomes the link to it. A browser may refuse the copying, so the link is always shown. */
export function BriefButton({ turn: { token, requestId } }: { turn: Turn }): ReactNode {
  const { api, server } = useWidget();
  const { data, error, isPending, mutate } = useMutation({
    async mutationFn(): Promise<{ url: string; copied: boolean }> {
      const url = new URL((await api.brief.mutate({ conversation: token, requestId })).url, server).href;
      try {
        await navigator.clipboard.writeText(url);
        return { url, copied: true };
      } catch {
        return { url, copied: false };
      }
    },
  });
  const isExplained = reasonOf(error) === "not-found" || reasonOf(error) === "rate-limited";
  return (
    <span className="brief">
      {data ? (
        <a href={data.url} target="_blank" rel="noopener noreferrer" ref={focus}>
          Open the brief
          <Icon name="link" />
        </a>
      ) : (
        <button type="button" aria-busy={isPending} onClick={() => mutate()}>
          <Icon name="posting" />
          Make a brief to forward
        </button>
      )}
      <span role="status">
        {data?.copied && "Link copied"}
        {error && (isExplained ? error.message : "That did not work. Please try again.")}
      </span>
    </span>
  );
}

/** The link takes the place of the button that had the focus. */
const focus = (link: HTMLAnchorElement | null): void => link?.focus({ preventScroll: true });
