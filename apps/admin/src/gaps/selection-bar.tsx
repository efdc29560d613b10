import type { Gap, GapStatus } from "@pats/client/contract";
import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { plural } from "../format.ts";
import { Button } from "../ui/button.tsx";
import { toast, toastError } from "../ui/toasts.tsx";
import { DeleteGaps } from "./gap-dialogs.tsx";

const MOVES: readonly { status: GapStatus; label: string; done: string }[] = [
  { status: "open", label: "Reopen", done: "reopened" },
  { status: "dismissed", label: "Dismiss", done: "dismissed" },
  { status: "boundary", label: "Mark as boundary", done: "marked as a boundary" },
];

/** What can be done to the ticked gaps, which may be from several pages and views. */
export function SelectionBar({ gaps, onDone }: { gaps: readonly Gap[]; onDone: () => void }): ReactNode {
  const ids = gaps.map(({ id }) => id);
  const setStatus = useMutation(trpc.admin.gaps.setStatus.mutationOptions({ onError: toastError }));
  const merge = useMutation(
    trpc.admin.gaps.merge.mutationOptions({
      onSuccess: ({ title }) => {
        toast(`Merged into “${title}”.`);
        onDone();
      },
      onError: toastError,
    }),
  );

  function undo(): void {
    for (const status of new Set(gaps.map((gap) => gap.status)))
      setStatus.mutate({ ids: gaps.filter((gap) => gap.status === status).map(({ id }) => id), status });
  }

  function move({ status, done }: (typeof MOVES)[number]): void {
    const onSuccess = (): void => {
      toast(`${plural(ids.length, "gap")} ${done}.`, undo);
      onDone();
    };
    setStatus.mutate({ ids, status }, { onSuccess });
  }

  if (gaps.length === 0) return null;
  const busy = setStatus.isPending || merge.isPending;
  return (
    <section className="card cluster selection-bar" aria-label="Selected gaps">
      <strong role="status">{gaps.length} selected</strong>
      {gaps.length > 1 && (
        <Button look="primary" disabled={busy} onClick={() => merge.mutate({ ids })}>
          Merge
        </Button>
      )}
      {MOVES.filter(({ status }) => gaps.some((gap) => gap.status !== status)).map((each) => (
        <Button key={each.status} disabled={busy} onClick={() => move(each)}>
          {each.label}
        </Button>
      ))}
      <DeleteGaps ids={ids} onDeleted={onDone} />
      <Button look="quiet" icon={X} aria-label="Clear the selection" onClick={onDone} />
    </section>
  );
}
