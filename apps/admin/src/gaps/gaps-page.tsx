import type { Gap, GapStatus } from "@pats/client/contract";
import { useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { CircleCheck, Inbox, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { GAP_VIEWS } from "../labels.ts";
import { NotesProblemBanner } from "../shell/banners.tsx";
import { Button } from "../ui/button.tsx";
import { Segments } from "../ui/choices.tsx";
import { Empty } from "../ui/empty.tsx";
import { Page } from "../ui/page.tsx";
import { PagedList } from "../ui/paged-list.tsx";
import { GapRow } from "./gap-row.tsx";
import { useGapActions } from "./use-gap-actions.ts";

const EMPTY: Record<GapStatus, ReactNode> = {
  open: (
    <Empty icon={CircleCheck} tone="good" title="No open gaps">
      Questions that your notes cannot answer appear here. Get ahead of them with the{" "}
      <Link to="/gaps" search={{ view: "starters" }}>
        starter questions
      </Link>
      .
    </Empty>
  ),
  answered: (
    <Empty icon={Inbox} title="Nothing answered yet">
      Gaps that you answer move here, where you can edit or unpublish them.
    </Empty>
  ),
  dismissed: (
    <Empty icon={Inbox} title="Nothing dismissed">
      Dismiss a gap that is not worth answering. It comes back if someone asks again.
    </Empty>
  ),
  boundary: (
    <Empty icon={Inbox} title="No boundaries of your own">
      Mark a gap as a boundary, and visitors who ask it get a short, warm decline.
    </Empty>
  ),
};

function QuickAction({ gap }: { gap: Gap }): ReactNode {
  const { dismiss, undo } = useGapActions(gap.id);
  const [label, icon, action] =
    gap.status === "open" ? (["Dismiss", X, dismiss] as const) : (["Reopen", Undo2, undo] as const);
  return (
    <Button look="quiet" icon={icon} aria-label={`${label}: ${gap.question}`} busy={action.busy} onClick={action.run}>
      <span className="wide-only">{label}</span>
    </Button>
  );
}

const renderGap = (gap: Gap): ReactNode => (
  <GapRow key={gap.id} gap={gap} action={gap.status === "answered" ? undefined : <QuickAction gap={gap} />} />
);

function AskedGaps({ status, cursor }: { status: GapStatus; cursor?: string }): ReactNode {
  const query = useQuery(trpc.admin.gaps.list.queryOptions({ status, cursor }));
  return (
    <PagedList query={query} empty={EMPTY[status]}>
      {renderGap}
    </PagedList>
  );
}

function StarterGaps(): ReactNode {
  const query = useQuery(
    trpc.admin.gaps.starters.queryOptions(undefined, { select: (items) => ({ items, nextCursor: null }) }),
  );
  const empty = (
    <Empty icon={CircleCheck} tone="good" title="No starter questions left">
      There is nothing left here of what recruiters usually ask.
    </Empty>
  );
  return (
    <PagedList query={query} empty={empty}>
      {renderGap}
    </PagedList>
  );
}

export function GapsPage(): ReactNode {
  const { view = "open", cursor } = useSearch({ from: "/gaps" });
  const navigate = useNavigate({ from: "/gaps" });

  return (
    <Page title="Gaps" lead="Questions that your notes could not answer, the most asked first.">
      <NotesProblemBanner />
      <div>
        <Segments
          label="Show"
          options={GAP_VIEWS}
          value={view}
          onChange={(view) => void navigate({ search: { view } })}
        />
      </div>
      {view === "starters" ? <StarterGaps /> : <AskedGaps status={view} cursor={cursor} />}
    </Page>
  );
}
