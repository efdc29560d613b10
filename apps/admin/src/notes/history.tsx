import { useMutation, useQuery } from "@tanstack/react-query";
import { History as HistoryIcon, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { Age } from "../ui/age.tsx";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/empty.tsx";
import { PagedList } from "../ui/paged-list.tsx";
import { toast, toastError } from "../ui/toasts.tsx";
import { Lines } from "./lines.tsx";

export function History(input: { path?: string; cursor?: string }): ReactNode {
  const query = useQuery(trpc.admin.edits.history.queryOptions(input));
  const undo = useMutation(
    trpc.admin.edits.undo.mutationOptions({ onSuccess: () => toast("Undone."), onError: toastError }),
  );
  const empty = (
    <Empty icon={HistoryIcon} title="No changes yet">
      Whatever you save in the console is listed here, and can be undone.
    </Empty>
  );
  return (
    <PagedList query={query} empty={empty}>
      {({ id, path, summary, savedAt, difference: { removed, added } }) => (
        <li key={id} className="row change">
          <div className="cluster apart">
            <div>
              <strong>{summary}</strong>
              <p className="meta">
                {path.startsWith("knowledge/") && `${path.replace("knowledge/", "")} · `}
                <Age of={savedAt} />
              </p>
            </div>
            {removed.length + added.length > 0 && (
              <Button icon={Undo2} disabled={undo.isPending} onClick={() => undo.mutate({ id })}>
                Undo
              </Button>
            )}
          </div>
          {removed.length > 0 && <Lines label="Removed" tone="bad" lines={removed} />}
          {added.length > 0 && <Lines label="Added" tone="good" lines={added} />}
        </li>
      )}
    </PagedList>
  );
}
