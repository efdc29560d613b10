import type { Lead } from "@pats/client/contract";
import { Link } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { DELIVERY_STATES, LEAD_STATUSES } from "../labels.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";

export const leadTitle = (lead: Lead): string => lead.contacts[0] ?? "No contact details left";

export const leadReasons = (lead: Lead): string => lead.reasons.join(" · ");

/** `brief` leaves out the message, status and delivery, for a list whose heading says enough. */
export function LeadRow({ lead, brief }: { lead: Lead; brief?: boolean }): ReactNode {
  return (
    <li className={brief ? "row" : "row wraps"}>
      <div className="row-main">
        <Link className="row-link" to="/leads/$id" params={{ id: lead.id }}>
          {leadTitle(lead)}
        </Link>
        {!brief && lead.messages[0] && <p className="soft clamp one-line">{lead.messages[0]}</p>}
        <p className="meta clamp one-line">
          <Age of={lead.createdAt} /> · {leadReasons(lead)}
        </p>
        {!brief && lead.delivery.state !== "sent" && <p className="meta">{lead.delivery.detail}</p>}
      </div>
      {brief ? (
        <ChevronRight />
      ) : (
        <div className="cluster">
          <Badge {...LEAD_STATUSES[lead.status]} />
          <Badge {...DELIVERY_STATES[lead.delivery.state]} />
        </div>
      )}
    </li>
  );
}
