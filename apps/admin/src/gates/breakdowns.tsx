import type { Gate, GateStats } from "@pats/client/contract";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useProviderName } from "../api/use-providers.ts";
import { Meter, seriesColor } from "../charts/parts.tsx";
import { formatCount, plural } from "../format.ts";
import { GATES, keysOf } from "../labels.ts";
import { Card } from "../ui/card.tsx";
import type { Days } from "../ui/choices.tsx";

interface BarProps {
  label: string;
  note: string;
  color: string;
  value: number;
  longest: number;
  search: { days: Days; gate?: Gate; provider?: string; withheld?: true };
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
            aria-label={`${label}: ${plural(value, search.withheld ? "draft" : "blocked draft")}`}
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
  const providerName = useProviderName();
  return (
    <Card title="Blocked by model">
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

export function Withheld({ stats: { total }, days }: Props): ReactNode {
  if (total.withheld === 0) return null;
  return (
    <Card title="Withheld wording" hint="It passed the gates, but visitors were shown your own words in its place.">
      <ul>
        <Bar
          label="Withheld"
          note={`Of ${plural(total.admitted, "admitted draft")}`}
          color={seriesColor(5)}
          value={total.withheld}
          longest={total.admitted}
          search={{ days, withheld: true }}
        />
      </ul>
    </Card>
  );
}
