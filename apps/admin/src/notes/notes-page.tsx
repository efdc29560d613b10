import { useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { plural } from "../format.ts";
import { NOTES_VIEWS } from "../labels.ts";
import { Filter, Segments } from "../ui/choices.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { SearchField } from "../ui/search-field.tsx";
import { Clashes } from "./clashes.tsx";
import { Files } from "./files.tsx";
import { History } from "./history.tsx";
import { Passages, WithheldPassages } from "./passages.tsx";

export function NotesPage(): ReactNode {
  const { q, file, cursor, view = q || file ? "live" : "files" } = useSearch({ from: "/notes" });
  const navigate = useNavigate({ from: "/notes" });
  const query = useQuery(trpc.admin.notes.summary.queryOptions());
  const summary = query.data;

  const views = { ...NOTES_VIEWS, ...(summary?.withheld && { withheld: { label: `Withheld (${summary.withheld})` } }) };
  const files = Object.fromEntries(summary?.files.map(({ name }) => [name, { label: name }]) ?? []);
  const size = summary ? `: ${plural(summary.passages, "passage")}, ${plural(summary.words, "word")}` : "";
  const importCv = (
    <Link className="button" to="/notes/import">
      <FileUp />
      Import a CV
    </Link>
  );

  return (
    <Page title="Notes" lead={`All that your chat knows${size}.`} actions={importCv}>
      {summary?.problem && (
        <Notice tone="bad" title="Your site needs mending">
          Visitors are answered from the rest until you fix this:
          <pre>{summary.problem}</pre>
        </Notice>
      )}
      <Clashes />
      <div className="cluster fills">
        <Segments
          label="Show"
          options={views}
          value={view}
          onChange={(view) => void navigate({ search: view === "files" ? {} : { view } })}
        />
        {view === "live" && (
          <>
            <SearchField
              label="Search passages"
              value={q}
              onChange={(q) => void navigate({ search: { view, file, q }, replace: true })}
            />
            <Filter
              label="File"
              any="All files"
              options={files}
              value={file}
              onChange={(file) => void navigate({ search: { view, q, file } })}
            />
          </>
        )}
      </div>
      {view === "files" && <Loaded query={query}>{(summary) => <Files summary={summary} />}</Loaded>}
      {view === "live" && <Passages search={q} file={file} cursor={cursor} />}
      {view === "withheld" && <WithheldPassages cursor={cursor} />}
      {view === "history" && <History path={file} cursor={cursor} />}
    </Page>
  );
}
