import { useQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { useAttention } from "../api/use-attention.ts";
import { useProviderName } from "../api/use-providers.ts";
import { plural } from "../format.ts";
import { DEFAULT_DAYS } from "../search-params.ts";
import { Notice } from "../ui/notice.tsx";

export function StuckLeadsBanner(): ReactNode {
  const stuck = useAttention()?.stuckLeads;
  if (!stuck) return null;
  return (
    <Notice tone="bad" title={`${plural(stuck, "lead")} could not be emailed to you`}>
      Nothing is lost: mail goes out once the cause is gone.{" "}
      <Link to="/leads" search={{ view: "unsent" }}>
        See why
      </Link>
    </Notice>
  );
}

export function NotesProblemBanner(): ReactNode {
  const problem = useAttention()?.notesProblem;
  if (!problem) return null;
  return (
    <Notice tone="bad" title="Your site needs mending">
      Visitors are answered from the rest meanwhile. <Link to="/notes">Go to Notes</Link>
      <pre>{problem}</pre>
    </Notice>
  );
}

export function BudgetBanner(): ReactNode {
  if (!useAttention()?.budgetSpent) return null;
  return (
    <Notice tone="warn" title="Today's budget is spent">
      Until midnight UTC, visitors get quotations from your notes and no model is called.{" "}
      <Link to="/settings" search={{ view: "answers" }}>
        Raise the budget
      </Link>
    </Notice>
  );
}

export function ProviderBanners(): ReactNode {
  const providerName = useProviderName();
  return useAttention()?.failingProviders.map(({ provider, detail }) => (
    <Notice key={provider} tone="warn" title={`${providerName(provider)} is failing: ${detail}`}>
      <Link to="/settings" search={{ view: "keys" }}>
        Check its key
      </Link>
    </Notice>
  ));
}

export function ExamBanners(): ReactNode {
  const { days = DEFAULT_DAYS } = useSearch({ from: "/" });
  const { providers = [] } = useQuery(trpc.admin.overview.get.queryOptions({ days })).data ?? {};
  return providers
    .filter(({ exam }) => exam?.state === "failed")
    .map(({ provider, model }) => (
      <Notice key={provider} tone="warn" title={`${model} failed the reviewer's exam`}>
        Answers that it would check are quoted from your notes instead. To get fluent answers back, name a stronger
        model under <code>models</code> in pats.config.json, or use another vendor's key.{" "}
        <Link to="/settings" search={{ view: "keys" }}>
          Go to keys
        </Link>
      </Notice>
    ));
}

export function UnfinishedBanner(): ReactNode {
  return (
    <Notice tone="info" title="Visitors cannot see your chat yet">
      <Link to="/start">Go on with set-up</Link>
    </Notice>
  );
}
