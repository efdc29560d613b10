import "./overview.css";
import type { Attention } from "@pats/client/contract";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { useAttention } from "../api/use-attention.ts";
import { ChecksBanner } from "../checks/checks-banner.tsx";
import { plural } from "../format.ts";
import { ProxyBanner } from "../install/proxy-banner.tsx";
import { BudgetBanner, ExamBanners, NotesProblemBanner, ProviderBanners, StuckLeadsBanner } from "../shell/banners.tsx";
import { Page } from "../ui/page.tsx";
import { Activity } from "./activity.tsx";
import { NewLeads, TopGaps } from "./to-do.tsx";

function summarize({ openGaps, newLeads }: Attention): string {
  const waiting = [newLeads > 0 && plural(newLeads, "new lead"), openGaps > 0 && plural(openGaps, "open gap")];
  return `You have ${waiting.filter(Boolean).join(" and ") || "no new leads and no open gaps"}.`;
}

export function OverviewPage(): ReactNode {
  const attention = useAttention();
  const install = useQuery(trpc.admin.install.get.queryOptions()).data;
  const gaps = <TopGaps key="gaps" />;
  const leads = <NewLeads key="leads" installed={install?.origins.some(({ lastSeenAt }) => lastSeenAt) ?? true} />;

  return (
    <Page title="Overview" lead={attention ? summarize(attention) : "\u00a0"}>
      <StuckLeadsBanner />
      <NotesProblemBanner />
      <ProviderBanners />
      <ExamBanners />
      <BudgetBanner />
      <ChecksBanner />
      {install?.forwardedIgnored && <ProxyBanner address={install.address} />}
      {/* A lead goes cold sooner than a gap, so on a phone it comes first whenever there is one. */}
      <div className="columns">{attention?.newLeads ? [leads, gaps] : [gaps, leads]}</div>
      <Activity />
    </Page>
  );
}
