import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useAttention } from "../api/use-attention.ts";
import { plural } from "../format.ts";
import { providerName } from "../labels.ts";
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
    <Notice tone="bad" title="Your latest edit is not live">
      Visitors are answered from the last good notes until you fix this:
      <pre>{problem}</pre>
    </Notice>
  );
}

export function BudgetBanner(): ReactNode {
  if (!useAttention()?.budgetSpent) return null;
  return (
    <Notice tone="warn" title="Today's budget is spent">
      Until midnight UTC, visitors get quotations from your notes and no model is called. To allow more, raise{" "}
      <code>dailyBudgetUsd</code> in <code>pats.config.json</code>.
    </Notice>
  );
}

export function ProviderBanners(): ReactNode {
  return useAttention()?.failingProviders.map(({ provider, detail }) => (
    <Notice key={provider} tone="warn" title={`${providerName(provider)} is failing: ${detail}`}>
      <code>pats doctor</code> tests it and says what to change.
    </Notice>
  ));
}
