import { useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { plural } from "../format.ts";
import { NotesProblemBanner } from "../shell/banners.tsx";
import { Filter, Segments } from "../ui/choices.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { SearchField } from "../ui/search-field.tsx";
import { Passages, WithheldPassages } from "./passages.tsx";

export function NotesPage(): ReactNode {
  const { view, q, file, cursor } = useSearch({ from: "/notes" });
  const navigate = useNavigate({ from: "/notes" });
  const summary = useQuery(trpc.admin.notes.summary.queryOptions()).data;

  const views = {
    live: { label: "Live" },
    withheld: { label: summary?.withheld ? `Withheld (${summary.withheld})` : "Withheld" },
  };
  const files = Object.fromEntries(summary?.files.map(({ name }) => [name, { label: name }]) ?? []);
  const size = summary ? `: ${plural(summary.passages, "passage")}, ${plural(summary.words, "word")}` : "";

  return (
    <Page title="Notes" lead={`All that your chat knows${size}.`}>
      <NotesProblemBanner />
      {summary !== undefined && summary.consoleAnswers > 0 && (
        <Notice tone="info" title={`${plural(summary.consoleAnswers, "answer")} written in this console`}>
          Answers are safe in the database. To keep them with your other notes, <code>pats notes pull</code> moves them
          into <code>faq.md</code>.
        </Notice>
      )}
      <div className="cluster fills">
        <Segments
          label="Show"
          options={views}
          value={view ?? "live"}
          onChange={(view) => void navigate({ search: view === "live" ? {} : { view } })}
        />
        {view !== "withheld" && (
          <>
            <SearchField
              label="Search passages"
              value={q}
              onChange={(q) => void navigate({ search: (now) => ({ ...now, q, cursor: undefined }), replace: true })}
            />
            <Filter
              label="File"
              any="All files"
              options={files}
              value={file}
              onChange={(file) => void navigate({ search: { q, file } })}
            />
          </>
        )}
      </div>
      {view === "withheld" ? <WithheldPassages cursor={cursor} /> : <Passages search={q} file={file} cursor={cursor} />}
    </Page>
  );
}
