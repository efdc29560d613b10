import type { Gap, GapTrial } from "@pats/client/contract";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { capitalize, plural } from "../format.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { MODELS_SKIPPED, TrialReply } from "./trial-reply.tsx";
import { useGapActions } from "./use-gap-actions.ts";

export interface Tried extends GapTrial {
  by: "preview" | "publish" | "recheck";
  published?: boolean;
  alsoClosed?: number;
}

const TITLES: Record<Tried["by"], { closed: string; open: string }> = {
  preview: { closed: "Preview: this would close the gap.", open: "Preview: the gap would stay open" },
  publish: { closed: "Published. The gap is closed.", open: "Published, but the gap stays open" },
  recheck: { closed: "Your notes answer this now. The gap is closed.", open: "The gap stays open" },
};

function adviceOn({ by, outcome }: Tried): string {
  if (outcome === "declined") return "This question is declined as a boundary, whatever your notes say.";
  if (outcome === "smalltalk") return "This is taken for small talk, so your notes are not searched.";
  if (outcome === "blocked") return "The gates blocked every draft. Press Ask again, or see why under Gates.";
  if (by === "recheck")
    return outcome === "full"
      ? "If this reply is right, press Mark as answered."
      : "Your notes still do not answer this in full.";
  return outcome === "full"
    ? "The reply does not use your answer. Put the question in the heading, or correct the note that it does use."
    : "Try answering more directly, and name the thing that the question asks about.";
}

function Finding({ trial }: { trial: Tried }): ReactNode {
  const { by, withheld, answered, modelsSkipped, stillOpen, alsoClosed } = trial;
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
  return (
    <>
      {answered && (
        <Notice tone={by === "preview" ? "info" : "good"} title={TITLES[by].closed}>
          {alsoClosed ? `It closed ${plural(alsoClosed, "other gap")} too.` : null}
        </Notice>
      )}
      {modelsSkipped && (
        <Notice tone="warn" title={MODELS_SKIPPED[modelsSkipped]}>
          {answered
            ? "Until they are back, visitors get what a search of your notes finds, as below."
            : `${by === "publish" ? "Your answer is published. " : ""}Press Ask again later to see whether the gap closes.`}
        </Notice>
      )}
      {!answered && !modelsSkipped && (
        <Notice tone="warn" title={TITLES[by].open}>
          {adviceOn(trial)}
        </Notice>
      )}
      {stillOpen.length > 0 && (
        <Notice tone="warn" title="Other wordings do not find this answer">
          {stillOpen.map((question) => (
            <p key={question} className="clamp">
              <q>{question}</q>
            </p>
          ))}
          Use their words in your answer, or split them off and answer them there.
        </Notice>
      )}
    </>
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

export function TrialResult({ trial, gap }: { trial: Tried; gap: Gap }): ReactNode {
  // After an undo, the result of publishing no longer holds.
  if (trial.published && !gap.answer?.published) return null;
  return (
    <section ref={reveal} tabIndex={-1} className="card card-body stack trial" aria-label="What visitors see">
      <Finding trial={trial} />
      {trial.published && <NextSteps gap={gap} />}
      {trial.reply && <TrialReply {...trial} reply={trial.reply} isPreview={trial.by === "preview"} />}
    </section>
  );
}
