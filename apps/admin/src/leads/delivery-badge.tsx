import type { Delivery } from "@pats/client/contract";
import type { ReactNode } from "react";
import type { Label } from "../labels.ts";
import { Badge } from "../ui/badge.tsx";

const STATES: Record<Delivery["state"], Label> = {
  sent: { label: "Emailed", tone: "good" },
  waiting: { label: "Email waiting" },
  stuck: { label: "Email stuck", tone: "bad" },
  skipped: { label: "Not emailed" },
};

export function DeliveryBadge({ delivery }: { delivery: Delivery }): ReactNode {
  return <Badge {...STATES[delivery.state]} />;
}
