import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWidget } from "../chat/context.ts";
import type { Turn } from "../conversation/saved-conversation.ts";
import { useConversation } from "../conversation/use-conversation.ts";

export function UnhelpfulButton({ turn }: { turn: Turn }): ReactNode {
  const { api, settings } = useWidget();
  const { markUnhelpful } = useConversation();
  const { mutate, isPending, isError } = useMutation({
    mutationFn: () => api.unhelpful.mutate({ conversation: turn.token, requestId: turn.requestId }),
    onSuccess: () => markUnhelpful(turn),
  });
  const isSpent = turn.unhelpful || isPending;
  const offer = isError ? "Not sent. Try again" : "Not helpful";
  return (
    <button type="button" aria-disabled={isSpent} onClick={() => isSpent || mutate()}>
      {turn.unhelpful ? `Noted for ${settings.first}` : offer}
    </button>
  );
}
