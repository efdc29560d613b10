import type { GapStatus } from "@pats/client/contract";
import { useMutation } from "@tanstack/react-query";
import { trpc } from "../api/client.ts";
import { toast, toastError } from "../ui/toasts.tsx";

interface Action {
  run: () => void;
  busy: boolean;
}

const CLOSED = { dismissed: "Gap dismissed.", boundary: "Marked as a boundary.", answered: "Marked as answered." };

type Actions = Record<"dismiss" | "markBoundary" | "markAnswered" | "undo", Action>;

/** The changes to a gap that need no typing. Those that close it offer an undo. */
export function useGapActions(id: string, onClosed?: () => void): Actions {
  const { gaps } = trpc.admin;
  const onOpened = (): void => toast("The gap is open again.");
  const undo = useMutation(gaps.undo.mutationOptions({ onSuccess: onOpened, onError: toastError }));
  const change = useMutation(
    gaps.setStatus.mutationOptions({
      onSuccess: (_result, { status }): void =>
        status === "open" ? onOpened() : toast(CLOSED[status], () => change.mutate({ ids: [id], status: "open" })),
      onError: toastError,
    }),
  );
  const closeAs = (status: GapStatus): Action => ({
    run: () => change.mutate({ ids: [id], status }, { onSuccess: onClosed }),
    busy: change.isPending && change.variables.status === status,
  });

  return {
    dismiss: closeAs("dismissed"),
    markBoundary: closeAs("boundary"),
    markAnswered: closeAs("answered"),
    undo: { run: () => undo.mutate({ id }), busy: undo.isPending },
  };
}
