import type { Gap, GapTrial } from "@pats/client/contract";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { Answer, Question } from "../conversations/answer.tsx";
import { capitalize } from "../format.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { useGapActions } from "./use-gap-actions.ts";

/** `published` is absent from a preview. */
export type Trial = GapTrial & { published?: boolean };

const ADVICE = "Try answering more directly, and name the thing that the question asks about.";

function Finding({ trial: { withheld, answered, published } }: { trial: Trial }): ReactNode {
  if (withheld.length > 0) {
    return (
      <Notice tone="bad" title="This cannot be published as it is">
        {withheld.map(({ text, reason }) => (
          <p key={text}>
            {capitalize(reason)} <q className="clamp">{text}</q>
          </p>
        ))}
      </Notice>
    );
  }
  if (answered) {
    return (
      <Notice
        tone={published ? "good" : "info"}
        title={published ? "Published. The gap is closed." : "Preview: this would close the gap."}
      />
    );
  }
  return (
    <Notice tone="warn" title={published ? "Published, but the gap stays open" : "Preview: the gap would stay open"}>
      {ADVICE}
    </Notice>
  );
}

function NextSteps({ gap }: { gap: Gap }): ReactNode {
  const { undo } = useGapActions(gap.id);
  const open = useQuery(trpc.admin.gaps.list.queryOptions({ limit: 2 })).data?.items ?? [];
  const starters = useQuery(trpc.admin.gaps.starters.queryOptions()).data ?? [];
  const next = [...open, ...starters].find(({ id }) => id !== gap.id);

  return (
    <div className="cluster fills">
      {next && (
        <Link className="button primary" to="/gaps/$id" params={{ id: next.id }}>
          Next gap
          <ArrowRight />
        </Link>
      )}
      <Button busy={undo.busy} onClick={undo.run}>
        Unpublish
      </Button>
    </div>
  );
}

// On a phone the result lands below the fold, and a screen reader would not notice it at all.
const reveal = (element: HTMLElement | null): void => element?.focus();

export function TrialResult({ trial, gap }: { trial: Trial; gap: Gap }): ReactNode {
  return (
    <section ref={reveal} tabIndex={-1} className="card card-body stack trial" aria-label="What visitors see">
      <Finding trial={trial} />
      {trial.published && <NextSteps gap={gap} />}
      {trial.reply && (
        <div className="exchange">
          <Question text={trial.question} />
          <Answer
            answer={trial.reply.answer}
            // A preview's evidence page does not exist yet.
            citations={trial.reply.citations.map((citation) => (trial.published ? citation : { ...citation, url: "" }))}
          />
        </div>
      )}
    </section>
  );
}
