import type { Gap } from "@pats/client/contract";
import { useMutation } from "@tanstack/react-query";
import { Eye } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { messageOf, trpc } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { toast } from "../ui/toasts.tsx";
import { AnswerFields } from "./answer-fields.tsx";
import { proposeHeading } from "./propose-heading.ts";
import type { Tried } from "./trial-result.tsx";
import { type Draft, useDraft } from "./use-draft.ts";

export function GapEditor({ gap, setTrial }: { gap: Gap; setTrial: (trial: Tried | undefined) => void }): ReactNode {
  const [draft, setDraft, { removeItem: dropDraft }] = useDraft(gap.id);
  const [failure, setFailure] = useState<string>();
  const { heading, text } = draft ?? gap.answer ?? { heading: gap.starter ? gap.question : "", text: "" };

  const onError = (error: unknown): void => setFailure(messageOf(error));
  const preview = useMutation(
    trpc.admin.gaps.preview.mutationOptions({
      meta: { keepsCache: true },
      onSuccess: (trial) => setTrial({ ...trial, by: "preview" }),
      onError,
    }),
  );
  const publish = useMutation(
    trpc.admin.gaps.publish.mutationOptions({ onSuccess: (trial) => setTrial({ ...trial, by: "publish" }), onError }),
  );
  const busy = preview.isPending || publish.isPending;

  function edit(next: Draft): void {
    setDraft(next);
    setTrial(undefined);
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (busy) return;
    setTrial(undefined);
    setFailure(undefined);
    const answer = { id: gap.id, heading, text };
    if (event.nativeEvent.submitter?.getAttribute("name") === "preview") preview.mutate(answer);
    // This callback is skipped if the owner has left the page, and may since have typed something newer.
    else publish.mutate(answer, { onSuccess: ({ published }) => published && finish(gap.answer) });
  }

  function finish(before: Gap["answer"]): void {
    dropDraft();
    if (!before?.published || (before.heading === heading && before.text === text)) return;
    toast("Answer changed.", () => publish.mutate({ id: gap.id, heading: before.heading, text: before.text }));
  }

  function discard(): void {
    dropDraft();
    setTrial(undefined);
    toast("Draft discarded.", () => setDraft({ heading, text }));
  }

  return (
    <form className="card card-body stack" onSubmit={submit}>
      <AnswerFields asked={proposeHeading(gap.question)} value={{ heading, text }} readOnly={busy} onChange={edit} />
      {failure && (
        <Notice tone="bad" title={failure}>
          What you typed is kept.
        </Notice>
      )}
      <div className="cluster fills">
        <Button type="submit" look="primary" busy={publish.isPending} disabled={busy}>
          {gap.answer?.published ? "Publish changes" : "Publish"}
        </Button>
        <Button type="submit" name="preview" icon={Eye} busy={preview.isPending} disabled={busy}>
          Preview
        </Button>
        {draft && (
          <Button look="quiet" disabled={busy} onClick={discard}>
            Discard draft
          </Button>
        )}
      </div>
    </form>
  );
}
