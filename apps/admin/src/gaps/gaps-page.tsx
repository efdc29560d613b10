import "./gap.css";
import type { Gap, GapStatus } from "@pats/client/contract";
import { useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { CircleCheck, Inbox, Undo2, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { trpc } from "../api/client.ts";
import { ChecksBanner } from "../checks/checks-banner.tsx";
import { ChecksList } from "../checks/checks-list.tsx";
import { GAP_VIEWS } from "../labels.ts";
import { NotesProblemBanner } from "../shell/banners.tsx";
import { Button } from "../ui/button.tsx";
import { Segments } from "../ui/choices.tsx";
import { Empty } from "../ui/empty.tsx";
import { Page } from "../ui/page.tsx";
import { PagedList } from "../ui/paged-list.tsx";
import { GapRow } from "./gap-row.tsx";
import { SelectionBar } from "./selection-bar.tsx";
import { useGapActions } from "./use-gap-actions.ts";

const EMPTY: Record<GapStatus, ReactNode> = {
  open: (
    <Empty icon={CircleCheck} tone="good" title="No open gaps">
      Questions that your notes cannot answer appear here. Get ahead of them with the{" "}
      <Link to="/gaps" search={{ view: "starters" }}>
        starters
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

const renderGap = (gap: Gap, pick?: ReactNode): ReactNode => (
  <GapRow
    key={gap.id}
    gap={gap}
    pick={pick}
    action={gap.status === "answered" ? undefined : <QuickAction gap={gap} />}
  />
);

interface Props {
  status: GapStatus;
  cursor?: string;
  selected: readonly Gap[];
  setSelected: (gaps: readonly Gap[]) => void;
}

function AskedGaps({ status, cursor, selected, setSelected }: Props): ReactNode {
  const query = useQuery(trpc.admin.gaps.list.queryOptions({ status, cursor }));
  const pick = (gap: Gap): ReactNode => {
    const others = selected.filter(({ id }) => id !== gap.id);
    return (
      <label className="pick">
        <input
          type="checkbox"
          aria-label={`Select: ${gap.title}`}
          checked={others.length < selected.length}
          onChange={({ target }) => setSelected(target.checked ? [...others, gap] : others)}
        />
      </label>
    );
  };
  return (
    <PagedList query={query} empty={EMPTY[status]}>
      {(gap) => renderGap(gap, pick(gap))}
    </PagedList>
  );
}

function StarterGaps(): ReactNode {
  const query = useQuery(
    trpc.admin.gaps.starters.queryOptions(undefined, { select: (items) => ({ items, nextCursor: null }) }),
  );
  const empty = (
    <Empty icon={CircleCheck} tone="good" title="No starters left">
      There is nothing left here of what recruiters usually ask.
    </Empty>
  );
  return (
    <PagedList query={query} empty={empty}>
      {(gap) => renderGap(gap)}
    </PagedList>
  );
}

export function GapsPage(): ReactNode {
  const { view = "open", cursor } = useSearch({ from: "/gaps" });
  const navigate = useNavigate({ from: "/gaps" });

  const [selected, setSelected] = useState<readonly Gap[]>([]);
  const lead =
    view === "checks"
      ? "Checks are asked again whenever your notes or models change, so that you hear when an answer is lost."
      : "What your notes could not answer, the most asked first. Tick gaps to merge them or to act on several.";

  return (
    <Page title="Gaps" lead={lead}>
      <NotesProblemBanner />
      {view !== "checks" && <ChecksBanner />}
      <div>
        <Segments
          label="Show"
          options={GAP_VIEWS}
          value={view}
          onChange={(view) => void navigate({ search: { view } })}
        />
      </div>
      {view === "starters" && <StarterGaps />}
      {view === "checks" && <ChecksList />}
      {view !== "starters" && view !== "checks" && (
        <>
          <AskedGaps status={view} cursor={cursor} selected={selected} setSelected={setSelected} />
          <SelectionBar gaps={selected} onDone={() => setSelected([])} />
        </>
      )}
    </Page>
  );
}
