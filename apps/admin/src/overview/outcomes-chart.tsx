import type { Overview } from "@pats/client/contract";
import type { ReactNode } from "react";
import { DailyChart, type Series } from "../charts/daily-chart.tsx";
import { seriesColor } from "../charts/parts.tsx";

const SERIES: Series<Overview["days"][number]>[] = [
  { label: "Answered", color: seriesColor(0), count: ({ outcomes }) => outcomes.full },
  { label: "Left a gap", color: seriesColor(1), count: ({ outcomes }) => outcomes.partial + outcomes.none },
  {
    label: "Could not answer",
    color: seriesColor(3),
    count: ({ outcomes }) => outcomes.blocked + outcomes.timeout,
  },
  {
    label: "Declined, or no question",
    color: seriesColor(5),
    count: ({ outcomes }) => outcomes.declined + outcomes.smalltalk,
  },
];

export default function OutcomesChart({ days }: Pick<Overview, "days">): ReactNode {
  return <DailyChart label="Questions a day" days={days} series={SERIES} />;
}
