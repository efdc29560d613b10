import { AlertDialog } from "@base-ui/react/alert-dialog";
import { matchQuery, useMutation, useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { Trash2 } from "lucide-react";
import type { ReactNode, SubmitEvent } from "react";
import { messageOf, queryClient, trpc } from "../api/client.ts";
import { capitalize } from "../format.ts";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";
import { toast } from "./toasts.tsx";
import { WhatStays } from "./what-stays.tsx";

interface Props {
  what: "conversation" | "lead";
  id: string;
  /** What goes with it. */
  children: ReactNode;
}

function Confirmation({ what, id, children }: Props): ReactNode {
  const navigate = useNavigate();
  const plan = useQuery(trpc.admin.erasure.plan.queryOptions({ id }, { gcTime: 0 }));
  const deletion = useMutation(
    trpc.admin.erasure.erase.mutationOptions({
      // Its own page is left before anything is read again, or that page would flash "not found".
      meta: { keepsCache: true },
      onSuccess: async () => {
        await navigate({ to: `/${what}s`, replace: true });
        // Emptied, not only refreshed, so that going back shows nothing of the visitor.
        // The set-up status holds nothing of them, and without it the whole console would go blank.
        const setUp = trpc.admin.setup.status.queryFilter();
        await queryClient.resetQueries({ ...trpc.admin.pathFilter(), predicate: (query) => !matchQuery(setUp, query) });
        toast(`${capitalize(what)} deleted.`);
      },
    }),
  );

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const chosen = new FormData(event.currentTarget);
    const others = chosen.has("others") ? (plan.data?.others ?? []) : [];
    deletion.mutate({ ids: [id, ...others.map((other) => other.id)], paths: chosen.getAll("path").map(String) });
  }

  const error = deletion.error ?? plan.error;
  return (
    <form className="stack" onSubmit={submit}>
      <AlertDialog.Title>Delete this {what}?</AlertDialog.Title>
      <AlertDialog.Description className="soft">{children} This cannot be undone.</AlertDialog.Description>
      {plan.data && <WhatStays {...plan.data} />}
      {error && <Notice tone="bad" title={messageOf(error)} />}
      <div className="cluster">
        <AlertDialog.Close className="button">Cancel</AlertDialog.Close>
        <Button type="submit" look="danger" busy={deletion.isPending} disabled={plan.isPending}>
          Delete {what}
        </Button>
      </div>
    </form>
  );
}

export function ConfirmDelete(props: Props): ReactNode {
  return (
    <AlertDialog.Root>
      <AlertDialog.Trigger className="button quiet">
        <Trash2 />
        Delete
      </AlertDialog.Trigger>
      <AlertDialog.Portal>
        <AlertDialog.Backdrop className="backdrop" />
        <AlertDialog.Popup className="card dialog">
          <Confirmation {...props} />
        </AlertDialog.Popup>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
