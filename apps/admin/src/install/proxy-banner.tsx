import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Notice } from "../ui/notice.tsx";

export function ProxyBanner({ address }: { address: string }): ReactNode {
  return (
    <Notice tone="warn" title="All visitors share one rate limit">
      The forwarded header from the proxy at {address} is ignored. <Link to="/install">See how to fix it</Link>
    </Notice>
  );
}
