import type { Gap } from "@pats/client/contract";
import { useMutation } from "@tanstack/react-query";
import { type LinkProps, useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { toastError } from "../ui/toasts.tsx";
import type { Tried } from "./trial-result.tsx";
import { useGapActions } from "./use-gap-actions.ts";

function Choice({
  label,
  run,
  busy,
  children,
}: {
  label: string;
  run: () => void;
  busy: boolean;
  children: string;
}): ReactNode {
  return (
    <li className="row choice">
      <p className="row-main meta">{children}</p>
      <Button busy={busy} onClick={run}>
        {label}
      </Button>
    </li>
  );
}

const WHY_CLOSED = {
  answered: "Your notes answer this now.",
  dismissed: "You dismissed this. It comes back if someone asks again.",
  boundary: "Visitors who ask this get a short, warm decline.",
};

interface Props {
  gap: Gap;
  list: Pick<LinkProps, "to" | "search">;
  setTrial: (trial: Tried) => void;
}

export function GapChoices({ gap, list, setTrial }: Props): ReactNode {
  const navigate = useNavigate();
  const { dismiss, markBoundary, markAnswered, undo } = useGapActions(gap.id, () => void navigate(list));
  const recheck = useMutation(
    trpc.admin.gaps.recheck.mutationOptions({
      onSuccess: (trial) => setTrial({ ...trial, by: "recheck" }),
      onError: toastError,
    }),
  );
  // An undo lifts a dismissal or a boundary before it touches the answer.
  const unpublishes = gap.answer?.published && (gap.status === "open" || gap.status === "answered");

  return (
    <Card title={gap.status === "open" ? "Instead of answering" : "Changed your mind?"}>
      <ul>
        {unpublishes && (
          <Choice label="Unpublish" {...undo}>
            Takes your answer out of the notes. The text stays here.
          </Choice>
        )}
        {!unpublishes && gap.status !== "open" && (
          <Choice label="Reopen" {...undo}>
            {WHY_CLOSED[gap.status]}
          </Choice>
        )}
        {gap.status === "open" && (
          <>
            <Choice label="Dismiss" {...dismiss}>
              Not worth answering? It comes back if someone asks again.
            </Choice>
            <Choice label="Mark as boundary" {...markBoundary}>
              Rather not say? Visitors get a short, warm decline.
            </Choice>
            <Choice label="Ask again" run={() => recheck.mutate({ id: gap.id })} busy={recheck.isPending}>
              Think that your notes cover it? See the reply that visitors get now.
            </Choice>
            {gap.flag && (
              <Choice label="Mark as answered" {...markAnswered}>
                Is the reply right now? This closes the gap.
              </Choice>
            )}
          </>
        )}
      </ul>
    </Card>
  );
}
