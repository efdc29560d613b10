import "./gap.css";
import { useQuery } from "@tanstack/react-query";
import { useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { GAP_STATUSES } from "../labels.ts";
import { Badge } from "../ui/badge.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { GapAsks } from "./gap-asks.tsx";
import { GapChoices } from "./gap-choices.tsx";
import { GapEditor } from "./gap-editor.tsx";
import { GapHistory } from "./gap-row.tsx";
import { OrphanedDraft } from "./orphaned-draft.tsx";

export function GapPage(): ReactNode {
  const { id } = useParams({ from: "/gaps/$id" });
  const query = useQuery(trpc.admin.gaps.get.queryOptions({ id }));
  const gap = query.data;
  const isStarter = gap?.starter && gap.conversations === 0;
  const list = { to: "/gaps", search: { view: isStarter ? "starters" : undefined } } as const;

  const lead = gap && (
    <span className="cluster meta">
      <Badge {...GAP_STATUSES[gap.status]} />
      <span>
        <GapHistory gap={gap} />
      </span>
    </span>
  );

  return (
    <Page title={gap?.question ?? "Gap"} name="Gap" lead={lead} parent={{ ...list, label: "Gaps" }}>
      <Loaded query={query}>
        {(gap) => (
          <div className="with-aside">
            <GapEditor gap={gap} />
            <div className="stack">
              <GapChoices gap={gap} list={list} />
              {gap.asks.length > 0 && <GapAsks asks={gap.asks} />}
            </div>
          </div>
        )}
      </Loaded>
      <OrphanedDraft id={id} error={query.error} />
    </Page>
  );
}
