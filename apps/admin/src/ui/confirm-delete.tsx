import { AlertDialog } from "@base-ui/react/alert-dialog";
import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { messageOf, refreshViews, trpc } from "../api/client.ts";
import { capitalize } from "../format.ts";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";
import { toast } from "./toasts.tsx";

interface Props {
  what: "conversation" | "lead";
  id: string;
  /** What goes with it. */
  children: ReactNode;
}

export function ConfirmDelete({ what, id, children }: Props): ReactNode {
  const navigate = useNavigate();
  const deletion = useMutation(
    trpc.admin[`${what}s`].delete.mutationOptions({
      // Its own page is left before anything is read again, or that page would flash "not found".
      meta: { keepsCache: true },
      onSuccess: async () => {
        await navigate({ to: `/${what}s`, replace: true });
        await refreshViews();
        toast(`${capitalize(what)} deleted.`);
      },
    }),
  );

  return (
    <AlertDialog.Root onOpenChange={(open) => open && deletion.reset()}>
      <AlertDialog.Trigger className="button quiet">
        <Trash2 />
        Delete
      </AlertDialog.Trigger>
      <AlertDialog.Portal>
        <AlertDialog.Backdrop className="backdrop" />
        <AlertDialog.Popup className="card dialog stack">
          <AlertDialog.Title>Delete this {what}?</AlertDialog.Title>
          <AlertDialog.Description className="soft">{children} This cannot be undone.</AlertDialog.Description>
          {deletion.error && <Notice tone="bad" title={messageOf(deletion.error)} />}
          <div className="cluster">
            <AlertDialog.Close className="button">Cancel</AlertDialog.Close>
            <Button look="danger" busy={deletion.isPending} onClick={() => deletion.mutate({ id })}>
              Delete {what}
            </Button>
          </div>
        </AlertDialog.Popup>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
