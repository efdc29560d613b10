import { type ReactNode, useRef, useState } from "react";
import { isAnswered } from "../conversation/saved-conversation.ts";
import { Transcript } from "../conversation/transcript.tsx";
import { explain, Trouble } from "../conversation/trouble.tsx";
import { ConversationContext, useLiveConversation } from "../conversation/use-conversation.ts";
import { isPosting } from "../posting/is-posting.ts";
import { Composer } from "./composer.tsx";
import { useWidget } from "./context.ts";
import { Header } from "./header.tsx";
import { Icon } from "./icon.tsx";
import { Suggestions } from "./suggestions.tsx";
import { type Drawer, Tray } from "./tray.tsx";
import { useDials } from "./use-dials.ts";
import { useProfile } from "./use-profile.ts";

interface Props {
  isOpen: boolean;
  isPhone: boolean;
  onClose?: () => void;
}

export function Chat({ isOpen, isPhone, onClose }: Props): ReactNode {
  const { first } = useWidget().settings;
  const { data: profile, error: profileError, refetch } = useProfile();
  const [moved, move] = useDials();
  const conversation = useLiveConversation(moved, moveOn);
  const { turns, waiting, undo } = conversation;
  const begun = turns.length > 0;
  const [drawer, setDrawer] = useState<Drawer>(begun || isPhone ? "none" : "dials");
  const [expectsPosting, setExpectsPosting] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);

  /** Clears the way for a reply, and takes focus from a control that is about to go without raising a phone's keyboard. */
  function moveOn(): void {
    if (profileError) void refetch();
    setDrawer("none");
    setExpectsPosting(false);
    const frame = field.current?.closest(".frame");
    frame?.querySelector<HTMLElement>(isPhone ? "#title" : "textarea")?.focus();
  }

  function type(draft: string): void {
    if (isPhone) setDrawer("none");
    conversation.setDraft(draft);
  }

  function invitePosting(): void {
    setDrawer("none");
    setExpectsPosting(true);
    field.current?.focus();
  }

  return (
    <ConversationContext value={conversation}>
      <Header
        suggestWide={turns.some((turn) => isAnswered(turn) && isPosting(turn.reply))}
        onStartAfresh={begun && !waiting ? conversation.startAfresh : undefined}
        onClose={onClose}
      />
      <Transcript isOpen={isOpen}>
        {profile && (
          <div className={begun ? "said" : "welcome"}>
            <p className="greeting">{profile.greeting}</p>
            {!begun && (
              <Suggestions prompts={profile.prompts}>
                <button type="button" onClick={invitePosting}>
                  Paste a job description
                  <Icon name="posting" />
                </button>
              </Suggestions>
            )}
          </div>
        )}
      </Transcript>
      <div className="dock">
        {profileError && !begun && (
          <Trouble role="alert" onRemedy={moveOn}>
            {explain(profileError)}
          </Trouble>
        )}
        {undo && (
          <Trouble role="status" remedy="Undo" onRemedy={undo}>
            You started a new chat.
          </Trouble>
        )}
        {profile && (
          <Tray
            prompts={profile.prompts}
            dials={{
              humor: moved.humor ?? profile.dials.humor,
              conciseness: moved.conciseness ?? profile.dials.conciseness,
            }}
            begun={begun}
            open={drawer}
            onOpen={setDrawer}
            onMove={move}
            onPosting={invitePosting}
          />
        )}
        <Composer
          ref={field}
          draft={conversation.draft}
          limit={profile?.messageCharacters}
          waiting={waiting}
          expectsPosting={expectsPosting}
          onChange={type}
          onSend={conversation.ask}
        />
        <p className="notice">{first} can read this conversation.</p>
      </div>
    </ConversationContext>
  );
}
