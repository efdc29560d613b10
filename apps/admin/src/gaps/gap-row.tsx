import type { Gap } from "@pats/client/contract";
import { Link } from "@tanstack/react-router";
import { ChevronRight, PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount, plural } from "../format.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { useDraft } from "./use-draft.ts";

export function GapHistory({ gap }: { gap: Gap }): ReactNode {
  if (!gap.lastAskedAt) return gap.starter ? "Recruiters usually ask this" : "Its conversations were deleted";
  return (
    <>
      {plural(gap.conversations, "conversation")} · <Age of={gap.lastAskedAt} />
      {gap.reopened && gap.status === "open" && " · asked again after you closed it"}
    </>
  );
}

export function GapRow({ gap, action }: { gap: Gap; action?: ReactNode }): ReactNode {
  const [draft] = useDraft(gap.id);
  return (
    <li className="row">
      <span className="tile" data-tone={gap.status === "open" && gap.conversations > 1 ? "warn" : "plain"} aria-hidden>
        {gap.conversations > 0 ? formatCount(gap.conversations) : <PenLine />}
      </span>
      <div className="row-main">
        <Link className="row-link clamp" to="/gaps/$id" params={{ id: gap.id }}>
          {gap.question}
        </Link>
        {gap.answer?.published && <p className="soft clamp">{gap.answer.text}</p>}
        <p className="meta">
          <GapHistory gap={gap} /> {draft?.text && <Badge label="Draft" tone="info" />}
        </p>
      </div>
      {action ?? <ChevronRight />}
    </li>
  );
}
