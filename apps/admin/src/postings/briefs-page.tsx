import type { Brief } from "@pats/client/contract";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { FileUser } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { formatAge, formatDay, plural } from "../format.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/empty.tsx";
import { Page } from "../ui/page.tsx";
import { PagedList } from "../ui/paged-list.tsx";
import { toastError } from "../ui/toasts.tsx";

function BriefRow({ brief }: { brief: Brief }): ReactNode {
  const { id, role, state, opens, lastOpenedAt } = brief;
  const revoke = useMutation(trpc.admin.briefs.revoke.mutationOptions({ onError: toastError }));
  return (
    <li className="row wraps">
      <div className="row-main">
        <strong>{role === null ? "About you, with no posting" : role || "A posting with no title"}</strong>
        <p className="soft">
          {lastOpenedAt ? `Opened ${plural(opens, "time")}, last ${formatAge(lastOpenedAt)}` : "Not opened yet"}
        </p>
        <p className="meta">
          Made <Age of={brief.createdAt} /> in{" "}
          <Link to="/conversations/$id" params={{ id: brief.conversationId }}>
            a conversation
          </Link>
          {state === "live" && ` · works until ${formatDay(brief.expiresAt)}`}
        </p>
      </div>
      <div className="cluster">
        {state === "live" ? (
          <a className="button quiet" href={brief.previewUrl} target="_blank" rel="noopener">
            View
          </a>
        ) : (
          <Badge label={state === "revoked" ? "Revoked" : "Expired"} />
        )}
        {state !== "expired" && (
          <Button busy={revoke.isPending} onClick={() => revoke.mutate({ id, revoked: state === "live" })}>
            {state === "live" ? "Revoke" : "Restore"}
          </Button>
        )}
      </div>
    </li>
  );
}

export function BriefsPage(): ReactNode {
  const { cursor } = useSearch({ from: "/briefs" });
  const query = useQuery(trpc.admin.briefs.list.queryOptions({ cursor }, { placeholderData: keepPreviousData }));
  const empty = (
    <Empty icon={FileUser} title="No briefs yet">
      A visitor can make a page about you to send to a client or a colleague. Each one is listed here.
    </Empty>
  );
  return (
    <Page title="Briefs" lead="Pages about you that visitors made to forward. They follow your notes as you edit them.">
      <PagedList query={query} empty={empty}>
        {(brief) => <BriefRow key={brief.id} brief={brief} />}
      </PagedList>
    </Page>
  );
}
