import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useAttention } from "../api/use-attention.ts";
import { plural } from "../format.ts";
import { Notice } from "../ui/notice.tsx";

export function ChecksBanner(): ReactNode {
  const stopped = useAttention()?.stoppedChecks;
  if (!stopped) return null;
  return (
    <Notice tone="warn" title={`${plural(stopped, "check")} ${stopped === 1 ? "is" : "are"} no longer answered`}>
      <Link to="/gaps" search={{ view: "checks" }}>
        See which
      </Link>
    </Notice>
  );
}
