import type { Reply } from "@pats/client";
import { reasonOf } from "@pats/client";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useWidget } from "./context.ts";
import {
  type Conversation,
  EMPTY,
  type Question,
  restoreConversation,
  saveConversation,
} from "./saved-conversation.ts";
import type { Dials } from "./use-dials.ts";

export interface LiveConversation extends Conversation {
  readonly waiting: boolean;
  readonly error: Error | null;
  ask(question: string): void;
  setDraft(draft: string): void;
  startAfresh(): void;
}

// Not crypto.randomUUID, which pages served over plain http lack.
const newRequestId = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function useConversation(dials: Partial<Dials>): LiveConversation {
  const { api, server } = useWidget();
  const [conversation, setConversation] = useState(() => restoreConversation(server));
  useEffect(() => saveConversation(server, conversation), [server, conversation]);
  const update = (change: (now: Conversation) => Partial<Conversation>): void =>
    setConversation((now) => ({ ...now, ...change(now) }));

  async function send(question: Question): Promise<Reply> {
    const askIn = (token: string): Promise<Reply> => api.ask.mutate({ conversation: token, ...question, ...dials });
    if (conversation.token) {
      try {
        return await askIn(conversation.token);
      } catch (error) {
        if (reasonOf(error) !== "conversation-closed") throw error;
      }
    }
    const { conversation: token } = await api.start.mutate({});
    update(() => ({ token }));
    return askIn(token);
  }

  const turn = useMutation({
    mutationFn: send,
    onSuccess: (reply, question) =>
      update(({ turns }) => ({ turns: [...turns, { ...question, reply }], unanswered: undefined })),
    onError: (_error, { question }) => update(({ draft }) => ({ draft: draft || question })),
  });

  return {
    ...conversation,
    waiting: turn.isPending,
    error: turn.error,
    ask(text): void {
      const question = text.trim();
      if (!question || turn.isPending) return;
      const { unanswered } = conversation;
      const next = unanswered?.question === question ? unanswered : { question, requestId: newRequestId() };
      update(({ draft }) => ({ unanswered: next, draft: draft.trim() === question ? "" : draft }));
      turn.mutate(next);
    },
    setDraft: (draft) => update(() => ({ draft })),
    startAfresh(): void {
      turn.reset();
      setConversation(EMPTY);
    },
  };
}
