import type { Lead } from "@pats/client/contract";
import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { formatInstant } from "../format.ts";
import { LEAD_STATUSES } from "../labels.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Segments } from "../ui/choices.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { toast, toastError } from "../ui/toasts.tsx";
import { contactLink } from "./contact-link.ts";
import { DeliveryBadge } from "./delivery-badge.tsx";

function Contact({ contact }: { contact: string }): ReactNode {
  const href = contactLink(contact);
  return (
    <li className="row">
      <p className="row-main">
        {href ? (
          <a href={href} target={href.startsWith("https:") ? "_blank" : undefined} rel="noreferrer">
            {contact}
          </a>
        ) : (
          contact
        )}
      </p>
      <CopyButton look="quiet" text={contact} aria-label={`Copy ${contact}`} />
    </li>
  );
}

export function FollowUpCard({ lead }: { lead: Lead }): ReactNode {
  const setStatus = useMutation(
    trpc.admin.leads.setStatus.mutationOptions({ scope: { id: lead.id }, onError: toastError }),
  );
  return (
    <Card title="Follow up">
      <ul>
        {lead.contacts.map((contact) => (
          <Contact key={contact} contact={contact} />
        ))}
        {lead.contacts.length === 0 && <li className="row soft">They left no way to reach them.</li>}
        <li className="row">
          <Segments
            label="Status"
            options={LEAD_STATUSES}
            value={setStatus.isPending ? setStatus.variables.status : lead.status}
            onChange={(status) => setStatus.mutate({ id: lead.id, status })}
          />
        </li>
      </ul>
    </Card>
  );
}

export function DeliveryCard({ lead: { id, delivery } }: { lead: Lead }): ReactNode {
  const send = useMutation(
    trpc.admin.leads.sendNow.mutationOptions({
      onSuccess: ({ delivery }) =>
        toast(delivery.state === "sent" ? "Emailed to you." : `Not sent. ${delivery.detail}`),
      onError: toastError,
    }),
  );
  return (
    <Card title="Delivery" action={<DeliveryBadge delivery={delivery} />}>
      <div className="card-body stack">
        <div>
          <p>{delivery.detail}</p>
          {delivery.sentAt && <p className="meta">{formatInstant(delivery.sentAt)}</p>}
        </div>
        {delivery.canSend && (
          <div>
            <Button icon={Send} busy={send.isPending} onClick={() => send.mutate({ id })}>
              {delivery.state === "stuck" ? "Retry" : "Send now"}
            </Button>
          </div>
        )}
      </div>
    </Card>
  );
}
