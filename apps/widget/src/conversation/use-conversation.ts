import { reasonOf } from "@pats/client";
import { useMutation } from "@tanstack/react-query";
import { type Context, createContext, use, useRef, useState } from "react";
import { useWidget } from "../chat/context.ts";
import type { Dials } from "../chat/use-dials.ts";
import {
  type Conversation,
  EMPTY,
  isAnswered,
  type Question,
  restoreConversation,
  saveConversation,
  type Turn,
} from "./saved-conversation.ts";

export interface LiveConversation extends Conversation {
  /** The `requestId` of the question that was sent last. `waiting` and `error` are about that one. */
  readonly sent: string | undefined;
  readonly waiting: boolean;
  readonly error: Error | null;
  /** Asks after all else. A question that is `replacing` an earlier try takes it off the screen. */
  ask(question: string, replacing?: Question): void;
  /** Moves a question that the server will never take back into the text field. */
  takeBack(question: Question): void;
  markUnhelpful(turn: Turn): void;
  setDraft(draft: string): void;
  startAfresh(): void;
  /** Present from `startAfresh` until the next question. */
  readonly undo: (() => void) | undefined;
}

export const ConversationContext: Context<LiveConversation | undefined> = createContext<LiveConversation | undefined>(
  undefined,
);

export const useConversation = (): LiveConversation => use(ConversationContext) as LiveConversation;

// Not crypto.randomUUID, which pages served over plain http lack.
const newRequestId = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The state behind `ConversationContext`. `onChange` is told before a control that has the focus may vanish. */
export function useLiveConversation(dials: Partial<Dials>, onChange: () => void): LiveConversation {
  const { api, server } = useWidget();
  const [conversation, setConversation] = useState(() => restoreConversation(server));
  const [cleared, setCleared] = useState<Conversation>();
  const latest = useRef(conversation);
  /** Saves at once. An effect may run after a request has gone, and a visitor who left then would lose its token. */
  function update(change: (now: Conversation) => Partial<Conversation>): void {
    latest.current = { ...latest.current, ...change(latest.current) };
    saveConversation(server, latest.current);
    setConversation(latest.current);
  }
  const replace = (turn: Turn): void =>
    update(({ turns }) => ({ turns: turns.map((each) => (each.requestId === turn.requestId ? turn : each)) }));

  async function send(question: Question): Promise<Turn> {
    const askIn = async (token: string): Promise<Turn> => ({
      ...question,
      token,
      reply: await api.reply.mutate({ conversation: token, ...question, ...dials }),
    });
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

  const sending = useMutation({ mutationFn: send, onSuccess: replace });

  /** What is being typed belongs to no conversation, so it stays. */
  function switchTo({ token, turns }: Conversation, undoTo?: Conversation): void {
    update(() => ({ token, turns }));
    setCleared(undoTo);
    onChange();
  }

  return {
    ...conversation,
    sent: sending.variables?.requestId,
    waiting: sending.isPending,
    error: sending.error,
    ask(text, replacing): void {
      const question = text.trim();
      if (!question || sending.isPending) return;
      const unanswered = conversation.turns.find((turn) => turn.question === question && !isAnswered(turn));
      const next = unanswered ?? { question, requestId: newRequestId() };
      update(({ turns, draft }) => ({
        turns: [...turns.filter((turn) => turn !== next && turn !== replacing), next],
        draft: draft.trim() === question ? "" : draft,
      }));
      setCleared(undefined);
      sending.mutate(next);
      onChange();
    },
    takeBack(taken): void {
      update(({ turns, draft }) => ({
        turns: turns.filter((turn) => turn !== taken),
        draft: `${taken.question}\n\n${draft}`.trimEnd(),
      }));
      onChange();
    },
    markUnhelpful: (turn) => replace({ ...turn, unhelpful: true }),
    setDraft: (draft) => update(() => ({ draft })),
    startAfresh: () => switchTo(EMPTY, conversation),
    undo: cleared && (() => switchTo(cleared)),
  };
}
