import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { ArrowUpRight, EyeOff, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { capitalize, formatHeading } from "../format.ts";
import { Empty, NoMatches } from "../ui/empty.tsx";
import { PagedList } from "../ui/paged-list.tsx";

export function Passages(input: { search?: string; file?: string; cursor?: string }): ReactNode {
  const query = useQuery(trpc.admin.notes.passages.queryOptions(input, { placeholderData: keepPreviousData }));
  return (
    <PagedList query={query} empty={<NoMatches />}>
      {({ id, file, heading, text, url }) => (
        <li key={id} className="row">
          <div className="row-main">
            <p className="meta">
              {heading && <strong>{formatHeading(heading)} · </strong>}
              {file}
            </p>
            <p className="prose">{text}</p>
          </div>
          <a
            className="button quiet"
            href={url}
            target="_blank"
            rel="noopener"
            title="Open its public evidence page"
            aria-label={`Evidence page: ${heading || file}`}
          >
            <ArrowUpRight />
          </a>
        </li>
      )}
    </PagedList>
  );
}

export function WithheldPassages(input: { cursor?: string }): ReactNode {
  const query = useQuery(trpc.admin.notes.withheld.queryOptions(input));
  const empty = (
    <Empty icon={ShieldCheck} tone="good" title="Nothing is withheld">
      A passage with contact details, pay or a banned phrase is kept from visitors and models, and listed here.
    </Empty>
  );
  return (
    <PagedList query={query} empty={empty}>
      {({ file, line, heading, text, reason }) => (
        <li key={`${file} ${line} ${text}`} className="row">
          <span className="tile" data-tone="warn">
            <EyeOff />
          </span>
          <div className="row-main">
            <strong>{capitalize(reason)}</strong>
            {text && <p className="prose">{text}</p>}
            <p className="meta">
              {file.includes(".") ? (
                <Link to="/notes/edit" search={{ file }}>
                  {file}
                </Link>
              ) : (
                file
              )}
              , line {line}
              {heading && ` · ${formatHeading(heading)}`}
            </p>
          </div>
        </li>
      )}
    </PagedList>
  );
}
