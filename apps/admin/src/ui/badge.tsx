import type { ReactNode } from "react";
import type { Label } from "../labels.ts";

export function Badge({ label, tone = "plain" }: Label): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {label}
    </span>
  );
}
