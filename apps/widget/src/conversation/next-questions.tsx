import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWidget } from "../chat/context.ts";
import type { Turn } from "./saved-conversation.ts";
import { useConversation } from "./use-conversation.ts";

/** A few questions that the notes can answer. They are a nicety, so a failure shows nothing. */
export function NextQuestions({ after }: { after: Turn }): ReactNode {
  const { api } = useWidget();
  const { ask } = useConversation();
  const { data } = useQuery({
    queryKey: ["next", after.requestId],
    queryFn: () => api.next.query({ conversation: after.token }),
  });
  if (!data?.questions.length) return null;
  return (
    <nav className="next" aria-label="Questions to ask next" aria-live="off">
      {data.questions.map((question) => (
        <button type="button" key={question} onClick={() => ask(question)}>
          {question}
        </button>
      ))}
    </nav>
  );
}
