import type { LeadDetail } from "@pats/client/contract";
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

function Unanswered({ lead }: { lead: LeadDetail }): ReactNode {
  return (
    <Card title={lead.conversationId ? "Not answered" : "Conversation"}>
      <div className="card-body exchange">
        <p className="meta">
          {lead.conversationId
            ? "The visitor got no reply to this, because of a limit or a fault."
            : "The transcript has expired. This is what the visitor wrote that made it a lead."}
        </p>
        {lead.unanswered.map((message) => (
          <Question key={message} text={message} />
        ))}
      </div>
    </Card>
  );
}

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
            <div className="stack">
              {lead.summary && (
                <Card title={lead.role ? `The posting: ${lead.role}` : "The posting"}>
                  <div className="card-body stack">
                    {[...new Set(lead.summary.split("\n"))].map((line) => (
                      <p key={line}>{line}</p>
                    ))}
                  </div>
                </Card>
              )}
              {lead.transcript.length > 0 && (
                <Card title="Conversation">
                  <Transcript turns={lead.transcript} />
                </Card>
              )}
              {lead.unanswered.length > 0 && <Unanswered lead={lead} />}
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
