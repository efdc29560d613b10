import { useMutation } from "@tanstack/react-query";
import { trpc } from "../api/client.ts";
import { toast, toastError } from "../ui/toasts.tsx";

interface Action {
  run: () => void;
  busy: boolean;
}

/** The changes to a gap that need no typing. Those that close it offer an undo. */
export function useGapActions(id: string, onClosed?: () => void): Record<"dismiss" | "markBoundary" | "undo", Action> {
  const { gaps } = trpc.admin;
  const undo = useMutation(
    gaps.undo.mutationOptions({ onSuccess: () => toast("The gap is open again."), onError: toastError }),
  );
  const closed = (message: string) => (): void => toast(message, () => undo.mutate({ id }));
  const dismiss = useMutation(
    gaps.dismiss.mutationOptions({ onSuccess: closed("Gap dismissed."), onError: toastError }),
  );
  const markBoundary = useMutation(
    gaps.markBoundary.mutationOptions({ onSuccess: closed("That question is now declined."), onError: toastError }),
  );

  return {
    dismiss: { run: () => dismiss.mutate({ id }, { onSuccess: onClosed }), busy: dismiss.isPending },
    markBoundary: { run: () => markBoundary.mutate({ id }, { onSuccess: onClosed }), busy: markBoundary.isPending },
    undo: { run: () => undo.mutate({ id }), busy: undo.isPending },
  };
}
