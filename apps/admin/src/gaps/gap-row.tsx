import type { Gap } from "@pats/client/contract";
import { Link } from "@tanstack/react-router";
import { ChevronRight, PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount, plural } from "../format.ts";
import { UNHELPFUL } from "../labels.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { useDraft } from "./use-draft.ts";

export function GapHistory({ gap }: { gap: Gap }): ReactNode {
  if (!gap.lastAskedAt) return gap.starter ? "Recruiters usually ask this" : "Its conversations were deleted";
  return (
    <>
      {plural(gap.conversations, "conversation")} · <Age of={gap.lastAskedAt} />
      {gap.status === "open" &&
        (gap.flag === "corrected" ? " · to correct" : gap.reopened && " · asked again after it closed")}
    </>
  );
}

export function GapRow({ gap, pick, action }: { gap: Gap; pick?: ReactNode; action?: ReactNode }): ReactNode {
  const [draft] = useDraft(gap.id);
  return (
    <li className="row">
      {pick}
      <span className="tile" data-tone={gap.status === "open" && gap.conversations > 1 ? "warn" : "plain"} aria-hidden>
        {gap.conversations > 0 ? formatCount(gap.conversations) : <PenLine />}
      </span>
      <div className="row-main">
        <Link className="row-link" to="/gaps/$id" params={{ id: gap.id }}>
          <span className="clamp">{gap.title}</span>
          {gap.question !== gap.title && <span className="meta clamp one-line">{gap.question}</span>}
        </Link>
        {gap.answer?.published && <p className="soft clamp">{gap.answer.text}</p>}
        <p className="meta">
          <GapHistory gap={gap} /> {gap.flag === "unhelpful" && gap.status === "open" && <Badge {...UNHELPFUL} />}{" "}
          {(draft?.text || gap.answer?.published === false) && <Badge label="Draft" tone="info" />}
        </p>
      </div>
      {action ?? <ChevronRight />}
    </li>
  );
}
