import { type ReactNode, useEffect, useRef } from "react";
import { Answer } from "./answer.tsx";
import { useWidget } from "./context.ts";
import { Icon } from "./icon.tsx";
import type { Question, Turn } from "./saved-conversation.ts";

const FOLD_FROM = 320;

function Asked({ question }: { question: string }): ReactNode {
  if (question.length < FOLD_FROM) {
    return (
      <p className="asked" dir="auto">
        <span className="unseen">You: </span>
        {question}
      </p>
    );
  }
  return (
    <details className="asked">
      <summary>
        <span dir="auto">{question.split("\n", 1)[0]}</span>
        <small>{question.split(/\s+/).length} words</small>
        <Icon name="up" />
      </summary>
      <p dir="auto">{question}</p>
    </details>
  );
}

interface Props {
  turns: readonly Turn[];
  pending?: Question;
  /** What comes before the first turn. */
  children: ReactNode;
}

export function Transcript({ turns, pending, children }: Props): ReactNode {
  const { first } = useWidget().settings;
  const scroller = useRef<HTMLElement>(null);
  const answered = pending && turns.some(({ requestId }) => requestId === pending.requestId);
  const shown: readonly (Question | Turn)[] = pending && !answered ? [...turns, pending] : turns;

  // A long reply is read from its start, so it is the latest question that comes into view.
  useEffect(() => {
    const latest = scroller.current?.querySelector<HTMLElement>(".turn:last-child");
    scroller.current?.scrollTo({ top: latest ? latest.offsetTop - 16 : 0 });
  }, [shown.length, turns.length, Boolean(children)]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={scroller} className="transcript" aria-label="Conversation" tabIndex={0}>
      {children}
      <div role="log" aria-live="polite">
        {shown.map((turn) => (
          <div key={turn.requestId} className="turn">
            <Asked question={turn.question} />
            {"reply" in turn ? <Answer turn={turn} /> : <p className="checking">Checking {first}'s notes…</p>}
          </div>
        ))}
      </div>
    </section>
  );
}
