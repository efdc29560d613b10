import { useQuery } from "@tanstack/react-query";
import { Link, useLocation, useParams } from "@tanstack/react-router";
import { UserRoundPlus } from "lucide-react";
import type { ReactNode } from "react";
import type * as z from "zod/mini";
import { trpc } from "../api/client.ts";
import { formatInstant, plural } from "../format.ts";
import type { conversationsSearch } from "../search-params.ts";
import { ConfirmDelete } from "../ui/confirm-delete.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { Transcript } from "./transcript.tsx";

declare module "@tanstack/react-router" {
  interface HistoryState {
    /** The search of the list that this conversation was opened from. */
    conversationsSearch?: z.infer<typeof conversationsSearch>;
  }
}

export function ConversationPage(): ReactNode {
  const { id } = useParams({ from: "/conversations/$id" });
  const query = useQuery(trpc.admin.conversations.get.queryOptions({ id }));
  const conversation = query.data;
  const search = useLocation().state.conversationsSearch;

  const actions = conversation && (
    <>
      {conversation.leadId && (
        <Link className="button quiet" to="/leads/$id" params={{ id: conversation.leadId }}>
          <UserRoundPlus />
          Lead
        </Link>
      )}
      <ConfirmDelete what="conversation" id={id}>
        Its messages are erased, along with {conversation.leadId && "its lead and "}its part in any gap.
      </ConfirmDelete>
    </>
  );

  return (
    <Page
      title="Conversation"
      lead={
        conversation && `${formatInstant(conversation.startedAt)} · ${plural(conversation.turns.length, "question")}`
      }
      parent={{ to: "/conversations", search, label: "Conversations" }}
      actions={actions}
    >
      <div className="card">
        <Loaded query={query}>{({ turns }) => <Transcript turns={turns} />}</Loaded>
      </div>
    </Page>
  );
}
