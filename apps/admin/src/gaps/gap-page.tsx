import "./gap.css";
import { useQuery } from "@tanstack/react-query";
import { useNavigate, useParams } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { trpc } from "../api/client.ts";
import { GAP_STATUSES } from "../labels.ts";
import { Badge } from "../ui/badge.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { FlaggedReply } from "./flagged-reply.tsx";
import { GapAsks } from "./gap-asks.tsx";
import { GapChoices } from "./gap-choices.tsx";
import { DeleteGaps, RenameGap, SplitGap } from "./gap-dialogs.tsx";
import { GapEditor } from "./gap-editor.tsx";
import { GapHistory } from "./gap-row.tsx";
import { OrphanedDraft } from "./orphaned-draft.tsx";
import { TrialResult, type Tried } from "./trial-result.tsx";

export function GapPage(): ReactNode {
  const { id } = useParams({ from: "/gaps/$id" });
  const query = useQuery(trpc.admin.gaps.get.queryOptions({ id }));
  const gap = query.data;
  const navigate = useNavigate();
  const [trial, setTrial] = useState<Tried>();
  const isStarter = gap?.starter && gap.conversations === 0;
  const list = { to: "/gaps", search: { view: isStarter ? "starters" : undefined } } as const;

  const lead = gap && (
    <span className="cluster meta">
      {gap.question !== gap.title && <bdi className="clamp gap-question">{gap.question}</bdi>}
      <Badge {...GAP_STATUSES[gap.status]} />
      <span>
        <GapHistory gap={gap} />
      </span>
    </span>
  );

  const actions = gap && !isStarter && (
    <>
      <RenameGap gap={gap} />
      {gap.wordings.length > 1 && <SplitGap gap={gap} />}
      <DeleteGaps ids={[id]} onDeleted={() => navigate({ ...list, replace: true })} />
    </>
  );

  return (
    <Page title={gap?.title ?? "Gap"} name="Gap" lead={lead} actions={actions} parent={{ ...list, label: "Gaps" }}>
      <Loaded query={query}>
        {(gap) => (
          <div className="with-aside">
            <div className="stack">
              <FlaggedReply gap={gap} />
              <GapEditor gap={gap} setTrial={setTrial} />
              {trial && <TrialResult key={trial.by} trial={trial} gap={gap} />}
            </div>
            <div className="stack">
              <GapChoices gap={gap} list={list} setTrial={setTrial} />
              {gap.asks.length > 0 && <GapAsks asks={gap.asks} />}
            </div>
          </div>
        )}
      </Loaded>
      <OrphanedDraft id={id} error={query.error} />
    </Page>
  );
}
