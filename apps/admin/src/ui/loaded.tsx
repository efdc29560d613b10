import { reasonOf } from "@pats/client";
import type { UseQueryResult } from "@tanstack/react-query";
import { CloudOff, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { messageOf } from "../api/client.ts";
import { Button } from "./button.tsx";
import { Empty } from "./empty.tsx";

export function Skeleton(): ReactNode {
  return (
    <div className="skeleton" role="status" aria-busy="true">
      <span className="visually-hidden">Loading</span>
      <i />
      <i />
      <i />
      <i />
    </div>
  );
}

interface Props<Data> {
  query: UseQueryResult<Data, unknown>;
  children: (data: Data) => ReactNode;
}

/** A query's data, or why there is none. A failed refresh leaves what is on screen, unless that has been deleted. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  const reason = reasonOf(query.error);
  if (reason === "not-found" || reason === "bad-input") {
    return (
      <Empty icon={SearchX} title="Nothing here">
        {messageOf(query.error)}
      </Empty>
    );
  }
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <Skeleton />;
  const retry = <Button onClick={() => void query.refetch()}>Try again</Button>;
  return (
    <Empty icon={CloudOff} tone="bad" title="This did not load" action={retry}>
      {messageOf(query.error)}
    </Empty>
  );
}
