import type { ReactNode } from "react";
import { formatAge, formatInstant } from "../format.ts";

export function Age({ of }: { of: string }): ReactNode {
  return (
    <time dateTime={of} title={formatInstant(of)}>
      {formatAge(of)}
    </time>
  );
}
