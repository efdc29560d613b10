// biome-ignore-all lint/suspicious/noArrayIndexKey: lines repeat, and never change places
import "./notes.css";
import type { ReactNode } from "react";
import type { Tone } from "../labels.ts";

/** One side of a difference. */
export function Lines({ label, tone, lines }: { label: string; tone: Tone; lines: readonly string[] }): ReactNode {
  return (
    <div className="lines" data-tone={tone}>
      <strong>{label}</strong>
      {lines.length === 0 ? <p className="soft">Nothing</p> : lines.map((line, n) => <p key={n}>{line}</p>)}
    </div>
  );
}
