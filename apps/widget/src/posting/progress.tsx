import type { ReactNode } from "react";
import { useWidget } from "../chat/context.ts";

/** No question is this long, and few job descriptions are shorter. */
const POSTING_LINES = 6;

/** What the visitor sees while a reply is on its way. */
export function Progress({ question }: { question: string }): ReactNode {
  const { first } = useWidget().settings;
  const doing = question.split("\n").length >= POSTING_LINES ? "Comparing it with" : "Checking";
  return (
    <p className="checking">
      {doing} {first}'s notes…
    </p>
  );
}
