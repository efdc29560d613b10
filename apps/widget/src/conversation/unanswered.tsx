import { reasonOf } from "@pats/client";
import type { ReactNode } from "react";
import { useProfile } from "../chat/use-profile.ts";
import { Progress } from "../posting/progress.tsx";
import type { Question } from "./saved-conversation.ts";
import { explain, Trouble } from "./trouble.tsx";
import { useConversation } from "./use-conversation.ts";

/** What stands in place of a reply: progress, or why none came. */
export function Unanswered({ turn }: { turn: Question }): ReactNode {
  const { sent, waiting, error, ask, takeBack } = useConversation();
  const profile = useProfile();
  const isLatest = turn.requestId === sent;
  if (isLatest && (waiting || profile.isFetching)) return <Progress question={turn.question} />;
  // A browser hides why it would not send a question. The profile, which needs no permission, hears the reason.
  const isUnlisted = reasonOf(profile.error) === "origin-not-allowed";
  const failure = isLatest ? (isUnlisted ? profile.error : error) : null;
  const needsEdit = ["too-long", "bad-input"].includes(reasonOf(failure));
  return (
    <Trouble
      role={failure ? "alert" : undefined}
      remedy={needsEdit ? "Edit" : undefined}
      disabled={waiting}
      onRemedy={() => (needsEdit ? takeBack(turn) : ask(turn.question))}
    >
      {failure ? explain(failure) : "No reply came to this one."}
    </Trouble>
  );
}
