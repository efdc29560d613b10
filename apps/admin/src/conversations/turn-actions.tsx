import type { TranscriptTurn } from "@pats/client/contract";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { ListChecks, PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { toast, toastError } from "../ui/toasts.tsx";

/** A posting, or details that were left, is no question to answer. */
const asksNothing = ({ outcome, blocks }: TranscriptTurn): boolean =>
  outcome === "details" || (blocks ?? []).some(({ type }) => type === "requirement");

export function TurnActions({ turn }: { turn: TranscriptTurn }): ReactNode {
  const navigate = useNavigate();
  const isKept = useQuery(trpc.admin.checks.list.queryOptions()).data?.some(({ turnId }) => turnId === turn.id);
  const correct = useMutation(
    trpc.admin.gaps.correct.mutationOptions({
      onSuccess: ({ id }) => navigate({ to: "/gaps/$id", params: { id } }),
      onError: toastError,
    }),
  );
  const keep = useMutation(
    trpc.admin.checks.keep.mutationOptions({
      onSuccess: () => toast("Kept. It is asked again whenever your notes or models change."),
      onError: toastError,
    }),
  );
  if (asksNothing(turn)) return null;
  return (
    <span className="cluster turn-actions">
      <Button look="quiet" icon={PenLine} busy={correct.isPending} onClick={() => correct.mutate({ turnId: turn.id })}>
        Write the right answer
      </Button>
      {isKept ? (
        <Link className="button quiet" to="/gaps" search={{ view: "checks" }}>
          <ListChecks />
          Kept as a check
        </Link>
      ) : (
        <Button look="quiet" icon={ListChecks} busy={keep.isPending} onClick={() => keep.mutate({ turnId: turn.id })}>
          Keep as a check
        </Button>
      )}
    </span>
  );
}
