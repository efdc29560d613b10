import "./charts.css";
import type { ReactNode } from "react";
import { formatCount } from "../format.ts";

export interface Part {
  label: string;
  color: string;
  value: number;
}

export const seriesColor = (index: number): string => `var(--series-${(index % 6) + 1})`;

export function Legend({ title, parts }: { title?: string; parts: readonly Part[] }): ReactNode {
  return (
    <ul className="legend">
      {title && (
        <li>
          <strong>{title}</strong>
        </li>
      )}
      {parts.map(({ label, color, value }) => (
        <li key={label}>
          <i style={{ background: color }} />
          <span className="soft">{label}</span> {formatCount(value)}
        </li>
      ))}
    </ul>
  );
}

/** Shares of a whole. Its figures are always in the text beside it. */
export function Meter({ parts, whole }: { parts: readonly Omit<Part, "label">[]; whole: number }): ReactNode {
  return (
    <span className="meter">
      {parts.map(
        ({ color, value }) =>
          value > 0 && (
            <i key={color} style={{ background: color, width: `${(100 * value) / Math.max(whole, value)}%` }} />
          ),
      )}
    </span>
  );
}

export function Figure({ label, value, children }: { label: string; value: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="meta">{label}</dt>
      <dd className="figure">{value}</dd>
      <dd className="meta">{children}</dd>
    </div>
  );
}
