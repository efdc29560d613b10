import { useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { Segments } from "../ui/choices.tsx";
import { Empty } from "../ui/empty.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { TermRow } from "./term-row.tsx";

const VIEWS = { open: { label: "To answer" }, dismissed: { label: "Dismissed" } };

export function PostingsPage(): ReactNode {
  const { view = "open" } = useSearch({ from: "/postings" });
  const navigate = useNavigate({ from: "/postings" });
  const dismissed = view === "dismissed";
  const query = useQuery(trpc.admin.postings.terms.queryOptions({ dismissed }));
  const empty = (
    <Empty icon={ListChecks} title={dismissed ? "Nothing is dismissed" : "Nothing to answer"}>
      When a visitor pastes a job description, whatever it asks for that your notes lack is listed here.
    </Empty>
  );

  return (
    <Page title="What postings ask for" lead="Nothing was found on these in your notes. A plain no is an answer too.">
      <div className="cluster">
        <Segments
          label="Show"
          options={VIEWS}
          value={view}
          onChange={(next) => void navigate({ search: next === "open" ? {} : { view: next } })}
        />
      </div>
      <div className="card">
        <Loaded query={query}>
          {(terms) =>
            terms.length === 0
              ? empty
              : terms.map((term) => <TermRow key={term.key} term={term} dismissed={dismissed} />)
          }
        </Loaded>
      </div>
    </Page>
  );
}
