import type { Overview } from "@pats/client/contract";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { ChartColumn } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { trpc } from "../api/client.ts";
import { Figure } from "../charts/parts.tsx";
import { formatCount, formatDuration, formatShare, plural } from "../format.ts";
import { DEFAULT_DAYS } from "../search-params.ts";
import { Card } from "../ui/card.tsx";
import { Period } from "../ui/choices.tsx";
import { Empty } from "../ui/empty.tsx";
import { Loaded, Skeleton } from "../ui/loaded.tsx";
import { ProvidersCard, SpendCard } from "./running.tsx";

const OutcomesChart = lazy(() => import("./outcomes-chart.tsx"));

function Figures({ overview }: { overview: Overview }): ReactNode {
  const { conversations, turns, answeredShare, latency, cacheHits } = overview;
  return (
    <dl className="card figures">
      <Figure label="Conversations" value={formatCount(conversations)}>
        {plural(turns, "question")}
      </Figure>
      <Figure label="Answered in full" value={answeredShare === null ? "–" : formatShare(answeredShare)}>
        Small talk and declines aside
      </Figure>
      <Figure label="Typical reply" value={latency ? formatDuration(latency.medianMs) : "–"}>
        {latency ? `95% within ${formatDuration(latency.p95Ms)}` : "No replies yet"}
      </Figure>
      <Figure label="From the cache" value={turns > 0 ? formatShare(cacheHits / turns) : "–"}>
        {plural(cacheHits, "reply", "replies")} at no cost
      </Figure>
    </dl>
  );
}

export function Activity(): ReactNode {
  const { days = DEFAULT_DAYS } = useSearch({ from: "/" });
  const navigate = useNavigate({ from: "/" });
  const query = useQuery(trpc.admin.overview.get.queryOptions({ days }, { placeholderData: keepPreviousData }));

  return (
    <>
      <div className="cluster apart section-header">
        <h2>Activity</h2>
        <Period days={days} onChange={(days) => void navigate({ search: { days }, resetScroll: false })} />
      </div>
      <Loaded query={query}>
        {(overview) => (
          <>
            <Figures overview={overview} />
            <Card title="Questions a day">
              {overview.turns > 0 ? (
                <div className="chart-space">
                  <Suspense fallback={<Skeleton />}>
                    <OutcomesChart days={overview.days} />
                  </Suspense>
                </div>
              ) : (
                <Empty icon={ChartColumn} title="No questions in this period">
                  Each day's questions are charted here by outcome.
                </Empty>
              )}
            </Card>
            <div className="columns">
              <SpendCard spend={overview.spend} days={overview.days.length} />
              <ProvidersCard providers={overview.providers} />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
