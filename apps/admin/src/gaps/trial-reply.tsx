import type { Trial } from "@pats/client/contract";
import type { ReactNode } from "react";
import { Answer, Question } from "../conversations/answer.tsx";

export const MODELS_SKIPPED: Record<NonNullable<Trial["modelsSkipped"]>, string> = {
  unreachable: "The models could not be reached",
  budget: "Today's budget is spent, so no model was asked",
};

interface Props extends Pick<Trial, "question" | "reply" | "blocks"> {
  /** A preview's evidence page does not exist yet, so its citations link nowhere. */
  isPreview?: boolean;
}

/** A question that was just asked again, and what a visitor would read. */
export function TrialReply({ question, reply, blocks, isPreview }: Props): ReactNode {
  const citations = reply.citations.map((citation) => (isPreview ? { ...citation, url: "" } : citation));
  return (
    <div className="exchange">
      <Question text={question} />
      <Answer answer={reply.answer} blocks={blocks} citations={citations} />
    </div>
  );
}
