import { useQuery } from "@tanstack/react-query";
import { useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { Question } from "../conversations/answer.tsx";
import { Transcript } from "../conversations/transcript.tsx";
import { formatInstant } from "../format.ts";
import { Card } from "../ui/card.tsx";
import { ConfirmDelete } from "../ui/confirm-delete.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { DeliveryCard, FollowUpCard } from "./lead-cards.tsx";
import { leadReasons, leadTitle } from "./lead-row.tsx";

export function LeadPage(): ReactNode {
  const { id } = useParams({ from: "/leads/$id" });
  const query = useQuery(
    trpc.admin.leads.get.queryOptions(
      { id },
      { refetchInterval: ({ state }) => (state.data?.delivery.state === "waiting" ? 5000 : false) },
    ),
  );
  const lead = query.data;

  const actions = lead && (
    <ConfirmDelete what="lead" id={id}>
      The visitor's contact details and conversation are erased. An email already sent stays in your inbox.
    </ConfirmDelete>
  );

  return (
    <Page
      title={lead ? leadTitle(lead) : "Lead"}
      name="Lead"
      lead={lead && `${formatInstant(lead.createdAt)} · ${leadReasons(lead)}`}
      parent={{ to: "/leads", label: "Leads" }}
      actions={actions}
    >
      <Loaded query={query}>
        {(lead) => (
          <div className="with-aside aside-first">
            <div className="stack">
              <FollowUpCard lead={lead} />
              <DeliveryCard lead={lead} />
            </div>
            <Card title="Conversation">
              {lead.transcript.length > 0 ? (
                <Transcript turns={lead.transcript} />
              ) : (
                <div className="card-body exchange">
                  <p className="meta">
                    The transcript has expired. This is what the visitor wrote that made it a lead.
                  </p>
                  {[...new Set(lead.messages)].map((message) => (
                    <Question key={message} text={message} />
                  ))}
                </div>
              )}
            </Card>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
