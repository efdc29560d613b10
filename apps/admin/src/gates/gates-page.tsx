import type { GateStats } from "@pats/client/contract";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { useProviderName } from "../api/use-providers.ts";
import { DailyChart, type Series } from "../charts/daily-chart.tsx";
import { Figure, seriesColor } from "../charts/parts.tsx";
import { formatCount } from "../format.ts";
import { GATES, keysOf } from "../labels.ts";
import { DEFAULT_DAYS } from "../search-params.ts";
import { Card } from "../ui/card.tsx";
import { Period, Segments } from "../ui/choices.tsx";
import { Empty } from "../ui/empty.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { ByGate, ByProvider, Withheld } from "./breakdowns.tsx";

const SPLITS = { gate: { label: "By gate" }, provider: { label: "By model" } };

function seriesOf(
  stats: GateStats,
  by: keyof typeof SPLITS,
  providerName: (name: string) => string,
): Series<GateStats["days"][number]>[] {
  return by === "gate"
    ? keysOf(GATES).map((gate, index) => ({
        label: GATES[gate].label,
        color: seriesColor(index),
        count: (day) => day.gates[gate],
      }))
    : stats.providers.map(({ provider }, index) => ({
        label: providerName(provider),
        color: seriesColor(index),
        count: (day) => day.rejectedByProvider[provider] ?? 0,
      }));
}

function Calls({ total }: Pick<GateStats, "total">): ReactNode {
  return (
    <dl className="card figures">
      <Figure label="Admitted" value={formatCount(total.admitted)}>
        Passed every gate
      </Figure>
      <Figure label="Blocked" value={formatCount(total.rejected)}>
        Stopped by a gate
      </Figure>
      <Figure label="Failed calls" value={formatCount(total.failed)}>
        No draft came back
      </Figure>
      <Figure label="Cancelled calls" value={formatCount(total.cancelled)}>
        No longer needed
      </Figure>
    </dl>
  );
}

export function GatesPage(): ReactNode {
  const providerName = useProviderName();
  const search = useSearch({ from: "/gates" });
  const { days = DEFAULT_DAYS, by = "gate" } = search;
  const navigate = useNavigate({ from: "/gates" });
  const change = (next: typeof search): void => void navigate({ search: { ...search, ...next }, resetScroll: false });
  const query = useQuery(trpc.admin.gates.stats.queryOptions({ days }, { placeholderData: keepPreviousData }));

  const split = (
    <Segments
      label="Split"
      options={SPLITS}
      value={by}
      onChange={(by) => change({ by: by === "gate" ? undefined : by })}
    />
  );
  const hint = (
    <>
      Open a bar to read its drafts, or{" "}
      <Link to="/gates/drafts" search={{ days }}>
        read them all
      </Link>
      .
    </>
  );

  return (
    <Page
      title="Gates"
      lead="Every draft is checked against your notes, by the gates and then by a reviewer."
      actions={<Period days={days} onChange={(days) => change({ days })} />}
    >
      <Loaded query={query}>
        {(stats) => (
          <>
            <Calls total={stats.total} />
            {stats.total.rejected > 0 ? (
              <>
                <Card title="Blocked drafts a day" hint={hint} action={split}>
                  <DailyChart
                    label="Blocked drafts a day"
                    days={stats.days}
                    series={seriesOf(stats, by, providerName)}
                    link={(day) => ({ to: "/gates/drafts", search: { days, day } })}
                  />
                </Card>
                <div className="columns">
                  <ByGate stats={stats} days={days} />
                  <div className="stack">
                    <ByProvider stats={stats} days={days} />
                    <Withheld stats={stats} days={days} />
                  </div>
                </div>
              </>
            ) : (
              <>
                <div className="card">
                  <Empty icon={ShieldCheck} tone="good" title="Nothing was blocked in this period">
                    When a model writes what your notes do not support, its draft and the reason appear here.
                  </Empty>
                </div>
                <Withheld stats={stats} days={days} />
              </>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
