import type { Page } from "@pats/client/contract";
import type { UseQueryResult } from "@tanstack/react-query";
import { Link, useLocation } from "@tanstack/react-router";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Loaded } from "./loaded.tsx";

interface Props<Item> {
  query: UseQueryResult<Page<Item>, unknown>;
  empty: ReactNode;
  /** An `li` with a key. */
  children: (item: Item) => ReactNode;
}

/** One page of a list, whose cursor is in the URL. */
export function PagedList<Item>({ query, empty, children }: Props<Item>): ReactNode {
  const { search, state } = useLocation();
  const earlier = state.earlierCursors ?? [];
  const next = query.data?.nextCursor;
  const whenEmpty = search.cursor ? <p className="card-body soft">There is nothing more on this page.</p> : empty;

  return (
    <>
      <div className="card" aria-busy={query.isPlaceholderData}>
        <Loaded query={query}>{({ items }) => (items.length > 0 ? <ul>{items.map(children)}</ul> : whenEmpty)}</Loaded>
      </div>
      {(search.cursor || next) && (
        <nav className="cluster pager" aria-label="Pages">
          {search.cursor && (
            <Link
              className="button"
              to="."
              search={{ ...search, cursor: earlier.at(-1) }}
              state={{ earlierCursors: earlier.slice(0, -1) }}
              activeOptions={{ explicitUndefined: true }}
            >
              <ChevronLeft />
              {earlier.length > 0 ? "Previous page" : "First page"}
            </Link>
          )}
          {next && !query.isPlaceholderData && (
            <Link
              className="button"
              to="."
              search={{ ...search, cursor: next }}
              state={{ earlierCursors: [...earlier, search.cursor] }}
            >
              Next page
              <ChevronRight />
            </Link>
          )}
        </nav>
      )}
    </>
  );
}
