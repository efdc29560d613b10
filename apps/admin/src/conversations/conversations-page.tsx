import type { ConversationSummary } from "@pats/client/contract";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { plural } from "../format.ts";
import { keysOf, OUTCOMES } from "../labels.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { Filter } from "../ui/choices.tsx";
import { Empty, NoMatches } from "../ui/empty.tsx";
import { Page } from "../ui/page.tsx";
import { PagedList } from "../ui/paged-list.tsx";
import { SearchField } from "../ui/search-field.tsx";

function ConversationRow({ conversation }: { conversation: ConversationSummary }): ReactNode {
  const { id, firstQuestion, startedAt, turns, outcomes, leadId } = conversation;
  const search = useSearch({ from: "/conversations" });
  return (
    <li className="row wraps">
      <div className="row-main">
        <Link
          className="row-link clamp"
          to="/conversations/$id"
          params={{ id }}
          state={{ conversationsSearch: search }}
        >
          {firstQuestion}
        </Link>
        <p className="meta">
          <Age of={startedAt} /> · {plural(turns, "question")}
          {leadId && <strong> · Lead</strong>}
        </p>
      </div>
      <div className="cluster">
        {keysOf(OUTCOMES).map((key) => outcomes.includes(key) && <Badge key={key} {...OUTCOMES[key]} />)}
      </div>
    </li>
  );
}

export function ConversationsPage(): ReactNode {
  const { q, outcome, cursor } = useSearch({ from: "/conversations" });
  const navigate = useNavigate({ from: "/conversations" });
  const query = useQuery(
    trpc.admin.conversations.list.queryOptions({ search: q, outcome, cursor }, { placeholderData: keepPreviousData }),
  );

  const empty =
    q || outcome ? (
      <NoMatches />
    ) : (
      <Empty icon={MessagesSquare} title="No conversations yet">
        Once <Link to="/install">the chat is on your site</Link>, everything that visitors ask appears here.
      </Empty>
    );

  return (
    <Page title="Conversations" lead="What visitors asked, and what they were told.">
      <div className="cluster fills">
        <SearchField
          label="Search questions"
          value={q}
          onChange={(q) => void navigate({ search: (now) => ({ ...now, q, cursor: undefined }), replace: true })}
        />
        <Filter
          label="Outcome"
          any="Any outcome"
          options={OUTCOMES}
          value={outcome}
          onChange={(outcome) => void navigate({ search: { q, outcome } })}
        />
      </div>
      <PagedList query={query} empty={empty}>
        {(conversation) => <ConversationRow key={conversation.id} conversation={conversation} />}
      </PagedList>
    </Page>
  );
}
