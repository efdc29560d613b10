import { type ReactNode, useEffect, useRef } from "react";
import { Icon } from "../chat/icon.tsx";
import { Answer } from "../reply/answer.tsx";
import { NextQuestions } from "./next-questions.tsx";
import { isAnswered } from "./saved-conversation.ts";
import { Unanswered } from "./unanswered.tsx";
import { useConversation } from "./use-conversation.ts";

/** A question that is longer or taller than this is folded, so that its answer starts on the screen. */
const FOLD_FROM = { characters: 320, lines: 6 };
/** The share of the view that is left to the turn before, to show that it is still there. */
const GLIMPSE = 0.15;

function Asked({ question }: { question: string }): ReactNode {
  if (question.length < FOLD_FROM.characters && question.split("\n").length < FOLD_FROM.lines) {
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
  /** A closed panel cannot be scrolled, so that waits until it opens. */
  isOpen: boolean;
  /** What comes before the first turn. */
  children: ReactNode;
}

export function Transcript({ isOpen, children }: Props): ReactNode {
  const { turns } = useConversation();
  const scroller = useRef<HTMLElement>(null);
  const answered = turns.filter(isAnswered);
  const restarts = answered.filter(({ token }, index) => token !== (answered[index - 1]?.token ?? token));
  const last = turns.at(-1);

  // A long reply is read from its start, so it is the latest question that comes into view.
  const news = `${last?.requestId} ${Boolean(children)}`;
  const seen = useRef("");
  useEffect(() => {
    const view = scroller.current;
    if (!view || !isOpen || seen.current === news) return;
    seen.current = news;
    const latest = view.querySelector<HTMLElement>(".turn:last-child");
    view.scrollTo({ top: latest ? latest.offsetTop - view.clientHeight * GLIMPSE : 0 });
  }, [isOpen, news]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={scroller} className="transcript" aria-label="Conversation" tabIndex={0}>
      {children}
      <div role="log" aria-live="polite">
        {turns.map((turn) => (
          <div key={turn.requestId} className="turn">
            {isAnswered(turn) && restarts.includes(turn) && (
              <p className="restart">That conversation had ended, so this is a new one. I can't see what is above.</p>
            )}
            <Asked question={turn.question} />
            {isAnswered(turn) ? <Answer turn={turn} /> : <Unanswered turn={turn} />}
            {turn === last && isAnswered(turn) && <NextQuestions after={turn} />}
          </div>
        ))}
      </div>
    </section>
  );
}
