import { useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { ShieldCheck, X } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { useProviders } from "../api/use-providers.ts";
import { formatDay } from "../format.ts";
import { GATES } from "../labels.ts";
import { DEFAULT_DAYS } from "../search-params.ts";
import { Button } from "../ui/button.tsx";
import { Filter, Period, Segments } from "../ui/choices.tsx";
import { Empty } from "../ui/empty.tsx";
import { Page } from "../ui/page.tsx";
import { PagedList } from "../ui/paged-list.tsx";
import { DraftRow } from "./draft-row.tsx";

const KINDS = { blocked: { label: "Blocked" }, withheld: { label: "Withheld" } };

export function DraftsPage(): ReactNode {
  const providers = useProviders();
  const search = useSearch({ from: "/gates/drafts" });
  const { days = DEFAULT_DAYS, day, gate, provider, withheld, cursor } = search;
  const navigate = useNavigate({ from: "/gates/drafts" });
  const change = (next: typeof search): void => void navigate({ search: { ...search, ...next, cursor: undefined } });
  const query = useQuery(trpc.admin.gates.blocked.queryOptions({ days, day, gate, provider, withheld, cursor }));

  const empty = (
    <Empty icon={ShieldCheck} title="No drafts match">
      Drafts go when their conversation expires or is deleted.
    </Empty>
  );

  return (
    <Page
      title={withheld ? "Withheld wording" : "Blocked drafts"}
      lead="What a model wrote and no visitor saw."
      parent={{ to: "/gates", search: { days }, label: "Gates" }}
    >
      <div className="cluster fills">
        <Segments
          label="Kind"
          options={KINDS}
          value={withheld ? "withheld" : "blocked"}
          onChange={(kind) => change({ withheld: kind === "withheld" || undefined, gate: undefined })}
        />
        {day ? (
          <Button
            icon={X}
            aria-label={`${formatDay(day)} only. Show all days`}
            onClick={() => change({ day: undefined })}
          >
            {formatDay(day)} only
          </Button>
        ) : (
          <Period days={days} onChange={(days) => change({ days })} />
        )}
        {!withheld && (
          <Filter label="Gate" any="Any gate" options={GATES} value={gate} onChange={(gate) => change({ gate })} />
        )}
        <Filter
          label="Model"
          any="Any model"
          options={providers}
          value={provider}
          onChange={(provider) => change({ provider })}
        />
      </div>
      <PagedList query={query} empty={empty}>
        {(draft) => <DraftRow key={draft.id} draft={draft} />}
      </PagedList>
    </Page>
  );
}
