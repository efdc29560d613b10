import type { Lead } from "@pats/client/contract";
import { Link } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { LEAD_STATUSES } from "../labels.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { DeliveryBadge } from "./delivery-badge.tsx";

export const leadTitle = (lead: Lead): string => lead.mainContact ?? lead.role ?? "No contact details left";

export const leadReasons = (lead: Lead): string => lead.reasons.join(" · ");

/** `brief` leaves out the message, status and delivery, for a list whose heading says enough. */
export function LeadRow({ lead, brief }: { lead: Lead; brief?: boolean }): ReactNode {
  const about = (lead.mainContact ? lead.role : lead.summary) ?? lead.messages[0];
  return (
    <li className={brief ? "row" : "row wraps"}>
      <div className="row-main">
        <Link className="row-link" to="/leads/$id" params={{ id: lead.id }}>
          {leadTitle(lead)}
        </Link>
        {!brief && about && <p className="soft clamp one-line">{about}</p>}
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
          <DeliveryBadge delivery={lead.delivery} />
        </div>
      )}
    </li>
  );
}
