import type { Gate, GateStats } from "@pats/client/contract";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Legend, Meter, seriesColor } from "../charts/parts.tsx";
import { formatCount, formatShare, plural } from "../format.ts";
import { GATES, keysOf, providerName } from "../labels.ts";
import { Card } from "../ui/card.tsx";
import type { Days } from "../ui/choices.tsx";

interface BarProps {
  label: string;
  note: string;
  color: string;
  value: number;
  longest: number;
  search: { days: Days; gate?: Gate; provider?: string };
}

function Bar({ label, note, color, value, longest, search }: BarProps): ReactNode {
  return (
    <li className="row">
      <div className="row-main stack tight">
        <p className="cluster apart">
          <Link
            className="row-link"
            to="/gates/drafts"
            search={search}
            aria-label={`${label}: ${plural(value, "blocked draft")}`}
          >
            {label}
          </Link>
          <strong>{formatCount(value)}</strong>
        </p>
        <Meter parts={[{ color, value }]} whole={longest} />
        <p className="meta">{note}</p>
      </div>
    </li>
  );
}

interface Props {
  stats: GateStats;
  days: Days;
}

export function ByGate({ stats: { total }, days }: Props): ReactNode {
  return (
    <Card title="Blocked by gate" hint="A draft that fails two gates counts under both.">
      <ul>
        {keysOf(GATES).map((gate, index) => (
          <Bar
            key={gate}
            label={GATES[gate].label}
            note={GATES[gate].catches}
            color={seriesColor(index)}
            value={total.gates[gate]}
            longest={Math.max(...Object.values(total.gates))}
            search={{ days, gate }}
          />
        ))}
      </ul>
    </Card>
  );
}

export function ByProvider({ stats: { providers }, days }: Props): ReactNode {
  return (
    <Card title="Blocked by provider">
      <ul>
        {providers.map(({ provider, admitted, rejected, failed, cancelled }, index) => (
          <Bar
            key={provider}
            label={providerName(provider)}
            note={`Of ${plural(admitted + rejected, "draft")}. Not counted: ${formatCount(failed)} failed and ${formatCount(cancelled)} cancelled calls.`}
            color={seriesColor(index)}
            value={rejected}
            longest={Math.max(...providers.map((counts) => counts.rejected))}
            search={{ days, provider }}
          />
        ))}
      </ul>
    </Card>
  );
}

export function ProvedAgainstQuoted({ stats }: { stats: GateStats }): ReactNode {
  const providers = stats.providers.filter(({ proved, quoted }) => proved + quoted > 0);
  if (providers.length === 0) return null;
  return (
    <Card title="Proved against quoted" hint="A sentence that cannot be proved gives way to your own words.">
      <ul>
        {providers.map(({ provider, proved, quoted }) => {
          const parts = [
            { label: "Proved", color: seriesColor(0), value: proved },
            { label: "Quoted", color: seriesColor(5), value: quoted },
          ];
          return (
            <li key={provider} className="row">
              <div className="row-main stack tight">
                <p className="cluster apart">
                  <strong>{providerName(provider)}</strong>
                  <span className="meta">{formatShare(proved / (proved + quoted))} proved</span>
                </p>
                <Meter parts={parts} whole={proved + quoted} />
                <Legend parts={parts} />
              </div>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
