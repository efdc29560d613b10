import type { Overview, ProviderHealth } from "@pats/client/contract";
import type { ReactNode } from "react";
import { useProviderName } from "../api/use-providers.ts";
import { Meter, seriesColor } from "../charts/parts.tsx";
import { capitalize, formatUsd } from "../format.ts";
import type { Label } from "../labels.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { Card } from "../ui/card.tsx";

const HEALTH: Record<ProviderHealth["state"], Label> = {
  working: { label: "Working", tone: "good" },
  failing: { label: "Failing", tone: "bad" },
  unused: { label: "Not called yet" },
};

const EXAMS: Record<NonNullable<ProviderHealth["exam"]>["state"], Label> = {
  passed: { label: "Exam passed", tone: "good" },
  failed: { label: "Exam failed", tone: "bad" },
  running: { label: "Taking the exam", tone: "info" },
  waiting: { label: "Exam not taken", tone: "warn" },
};

export function SpendCard({ spend, days }: { spend: Overview["spend"]; days: number }): ReactNode {
  const color = seriesColor(spend.budgetSpent ? 1 : 0);
  return (
    <Card title="Spend">
      <div className="card-body stack tight">
        <p>
          <span className="figure">{formatUsd(spend.todayUsd)}</span>{" "}
          <span className="soft">of {formatUsd(spend.dailyBudgetUsd)} today</span>
        </p>
        <Meter parts={[{ color, value: spend.todayUsd }]} whole={spend.dailyBudgetUsd} />
        <p className="meta">
          {formatUsd(spend.periodUsd)} in the last {days} days. The budget renews at midnight UTC.
        </p>
      </div>
    </Card>
  );
}

export function ProvidersCard({ providers }: Pick<Overview, "providers">): ReactNode {
  const providerName = useProviderName();
  return (
    <Card title="Models">
      <ul>
        {providers.map(({ provider, model, state, detail, lastCallAt, exam }) => (
          <li key={provider} className="row">
            <div className="row-main stack tight">
              <p className="cluster">
                <strong>{providerName(provider)}</strong>
                <Badge {...HEALTH[state]} />
                {exam && <Badge {...EXAMS[exam.state]} />}
              </p>
              {state === "failing" && <p>{capitalize(detail)}</p>}
              <p className="meta">
                {provider === "notes" ? "Quotes your notes, with no model" : model}
                {lastCallAt && (
                  <>
                    {" "}
                    · last called <Age of={lastCallAt} />
                  </>
                )}
              </p>
              {exam && <p className="meta">{exam.detail}</p>}
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
