import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { CircleCheck, CodeXml, UserRoundPlus } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { GapRow } from "../gaps/gap-row.tsx";
import { LeadRow } from "../leads/lead-row.tsx";
import { Card } from "../ui/card.tsx";
import { Empty } from "../ui/empty.tsx";
import { Loaded } from "../ui/loaded.tsx";

const SHOWN = 3;

/** The most asked gaps or, while there are none, starter questions. */
export function TopGaps(): ReactNode {
  const asked = useQuery(trpc.admin.gaps.list.queryOptions({ limit: SHOWN }, { select: ({ items }) => items }));
  const noneAsked = asked.data?.length === 0;
  const starters = useQuery(trpc.admin.gaps.starters.queryOptions(undefined, { enabled: noneAsked }));

  const all = (
    <Link to="/gaps" search={noneAsked ? { view: "starters" } : {}}>
      {noneAsked ? "All starters" : "All gaps"}
    </Link>
  );
  return (
    <Card title={noneAsked ? "Answer before they ask" : "Most asked, not answered"} action={all}>
      <Loaded query={noneAsked ? starters : asked}>
        {(gaps) =>
          gaps.length > 0 ? (
            <ul>
              {gaps.slice(0, SHOWN).map((gap) => (
                <GapRow key={gap.id} gap={gap} />
              ))}
            </ul>
          ) : (
            <Empty icon={CircleCheck} tone="good" title="Nothing to answer">
              Questions that your notes cannot answer appear here.
            </Empty>
          )
        }
      </Loaded>
    </Card>
  );
}

export function NewLeads({ installed }: { installed: boolean }): ReactNode {
  const query = useQuery(trpc.admin.leads.list.queryOptions({ status: "new", limit: SHOWN }));
  const empty = installed ? (
    <Empty icon={UserRoundPlus} title="No new leads">
      Visitors who leave their details appear here.
    </Empty>
  ) : (
    <Empty icon={CodeXml} title="No new leads">
      The chat has not been seen on your site yet. <Link to="/install">Install it</Link> with one line.
    </Empty>
  );

  return (
    <Card title="New leads" action={<Link to="/leads">All leads</Link>}>
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? (
            <ul>
              {items.map((lead) => (
                <LeadRow key={lead.id} lead={lead} brief />
              ))}
            </ul>
          ) : (
            empty
          )
        }
      </Loaded>
    </Card>
  );
}
