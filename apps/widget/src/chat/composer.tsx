import { type KeyboardEvent, type ReactNode, type RefObject, useLayoutEffect } from "react";
import { Icon } from "./icon.tsx";

interface Props {
  ref: RefObject<HTMLTextAreaElement | null>;
  draft: string;
  /** The most characters that the server takes, once that is known. */
  limit?: number;
  waiting: boolean;
  expectsPosting: boolean;
  onChange(draft: string): void;
  onSend(question: string): void;
}

const COUNT_FROM = 400;

/** Safari ends a composition before its last key arrives, and marks that key only by code 229. */
export const isComposing = (event: KeyboardEvent): boolean => event.nativeEvent.isComposing || event.keyCode === 229;

export function Composer({ ref, draft, limit, waiting, expectsPosting, onChange, onSend }: Props): ReactNode {
  const { length } = draft.trim();
  const tooLong = limit !== undefined && length > limit;
  const ready = length > 0 && !tooLong && !waiting;

  useLayoutEffect(() => {
    const field = ref.current;
    if (!field) return;
    field.style.height = "";
    if (draft && field.scrollHeight) field.style.height = `${field.scrollHeight}px`;
  });

  function send(event: { preventDefault(): void }): void {
    event.preventDefault();
    if (ready) onSend(draft);
  }

  return (
    <form className="composer" onSubmit={send}>
      <textarea
        ref={ref}
        rows={expectsPosting ? 5 : 1}
        value={draft}
        aria-label="Your question"
        aria-invalid={tooLong}
        enterKeyHint="send"
        dir="auto"
        placeholder={
          expectsPosting ? "Paste the whole job description. I will compare it with the notes." : "Ask a question"
        }
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !isComposing(event) && send(event)}
      />
      <button type="submit" className="send" aria-label="Send" aria-disabled={!ready}>
        <Icon name="send" />
      </button>
      {limit !== undefined && (tooLong || length >= COUNT_FROM) && (
        <p className="count">
          {tooLong && <b role="alert">That's too long. Shorten it, or send it in parts. </b>}
          {length.toLocaleString("en")} of {limit.toLocaleString("en")} characters
        </p>
      )}
    </form>
  );
}
