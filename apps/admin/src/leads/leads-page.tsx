import { LEADS_CSV_PATH } from "@pats/client/contract";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { Send, UserRoundPlus } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { LEAD_VIEWS } from "../labels.ts";
import { StuckLeadsBanner } from "../shell/banners.tsx";
import { Button } from "../ui/button.tsx";
import { Segments } from "../ui/choices.tsx";
import { DownloadButton } from "../ui/download-button.tsx";
import { Empty, NoMatches } from "../ui/empty.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { PagedList } from "../ui/paged-list.tsx";
import { SearchField } from "../ui/search-field.tsx";
import { toastError } from "../ui/toasts.tsx";
import { LeadRow } from "./lead-row.tsx";

export function LeadsPage(): ReactNode {
  const { view = "all", q, cursor } = useSearch({ from: "/leads" });
  const navigate = useNavigate({ from: "/leads" });
  const status = view === "all" || view === "unsent" ? undefined : view;
  const query = useQuery(
    trpc.admin.leads.list.queryOptions(
      { status, unsent: view === "unsent" || undefined, search: q, cursor },
      {
        placeholderData: keepPreviousData,
        refetchInterval: ({ state }) =>
          state.data?.items.some(({ delivery }) => delivery.state === "waiting") ? 5000 : false,
      },
    ),
  );
  const test = useMutation(trpc.admin.leads.sendTest.mutationOptions({ onError: toastError }));

  const actions = (
    <>
      <Button icon={Send} busy={test.isPending} onClick={() => test.mutate({})}>
        Send a test email
      </Button>
      <DownloadButton href={LEADS_CSV_PATH}>Export CSV</DownloadButton>
    </>
  );
  const empty = q ? (
    <NoMatches />
  ) : (
    <Empty icon={UserRoundPlus} title={view === "all" ? "No leads yet" : `No ${view} leads`}>
      When a visitor leaves contact details, pastes a posting, asks to meet or says that they are hiring, it is kept
      here and emailed to you.
    </Empty>
  );

  return (
    <Page title="Leads" lead="Visitors who may want to hear from you." actions={actions}>
      {test.data && (
        <Notice
          tone={test.data.ok ? "good" : "bad"}
          title={test.data.ok ? "Test email sent" : "The test email was not sent"}
        >
          {test.data.detail}
        </Notice>
      )}
      <StuckLeadsBanner />
      <div className="cluster fills">
        <SearchField
          label="Search leads"
          value={q}
          onChange={(q) => void navigate({ search: (now) => ({ ...now, q, cursor: undefined }), replace: true })}
        />
        <Segments
          label="Show"
          options={LEAD_VIEWS}
          value={view}
          onChange={(view) => void navigate({ search: { view, q } })}
        />
      </div>
      <PagedList query={query} empty={empty}>
        {(lead) => <LeadRow key={lead.id} lead={lead} />}
      </PagedList>
    </Page>
  );
}
