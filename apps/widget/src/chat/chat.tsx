import { type ReactNode, useRef, useState } from "react";
import { Composer } from "./composer.tsx";
import { useWidget } from "./context.ts";
import { DialPanel } from "./dial-panel.tsx";
import { Header } from "./header.tsx";
import { isPosting } from "./is-posting.ts";
import { Transcript } from "./transcript.tsx";
import { explain } from "./trouble.ts";
import { useConversation } from "./use-conversation.ts";
import { useDials } from "./use-dials.ts";
import { useProfile } from "./use-profile.ts";
import { Welcome } from "./welcome.tsx";

export function Chat({ isPhone, onClose }: { isPhone: boolean; onClose?: () => void }): ReactNode {
  const { first } = useWidget().settings;
  const profile = useProfile();
  const [moved, move] = useDials();
  const conversation = useConversation(moved);
  const { turns, unanswered, waiting } = conversation;
  const [expectsPosting, setExpectsPosting] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const begun = turns.length > 0 || waiting;
  const error = waiting ? null : (profile.error ?? conversation.error);

  /** Takes focus from a control that is about to go, without raising a phone's keyboard. */
  function keepFocus(): void {
    const frame = field.current?.closest(".frame");
    frame?.querySelector<HTMLElement>(isPhone ? "#title" : "textarea")?.focus();
  }

  function ask(question: string): void {
    if (profile.error) void profile.refetch();
    setExpectsPosting(false);
    conversation.ask(question);
    keepFocus();
  }

  function startAfresh(): void {
    conversation.startAfresh();
    keepFocus();
  }

  function invitePosting(): void {
    setExpectsPosting(true);
    field.current?.focus();
  }

  return (
    <>
      <Header
        suggestWide={turns.some(({ reply }) => isPosting(reply))}
        onStartAfresh={turns.length > 0 && !waiting ? startAfresh : undefined}
        onClose={onClose}
      />
      <Transcript turns={turns} pending={waiting ? unanswered : undefined}>
        {profile.data && <Welcome profile={profile.data} begun={begun} onAsk={ask} onPosting={invitePosting} />}
      </Transcript>
      <div className="dock">
        {error && (
          <p className="trouble" role="alert">
            <span>{explain(error)}</span>
            <button type="button" onClick={() => ask(unanswered?.question ?? "")}>
              Try again
            </button>
          </p>
        )}
        {profile.data && (
          <DialPanel
            humor={moved.humor ?? profile.data.dials.humor}
            conciseness={moved.conciseness ?? profile.data.dials.conciseness}
            suggestOpen={!begun && !isPhone && !expectsPosting}
            onMove={move}
          />
        )}
        <Composer
          ref={field}
          draft={conversation.draft}
          limit={profile.data?.messageCharacters}
          waiting={waiting}
          expectsPosting={expectsPosting}
          onChange={conversation.setDraft}
          onSend={ask}
        />
        <p className="notice">{first} can read this conversation.</p>
      </div>
    </>
  );
}
