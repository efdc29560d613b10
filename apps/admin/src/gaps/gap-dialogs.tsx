import type { Gap, GapDetail } from "@pats/client/contract";
import { useMutation } from "@tanstack/react-query";
import { PenLine, Split, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { refreshViews, trpc } from "../api/client.ts";
import { plural } from "../format.ts";
import { DialogForm } from "../ui/dialog-form.tsx";
import { Field } from "../ui/field.tsx";
import { toast } from "../ui/toasts.tsx";

export function RenameGap({ gap: { id, title } }: { gap: Gap }): ReactNode {
  const rename = useMutation(trpc.admin.gaps.rename.mutationOptions());
  return (
    <DialogForm
      label="Rename"
      icon={PenLine}
      title="Rename this gap"
      submit="Save name"
      onSubmit={(form) => rename.mutateAsync({ id, name: String(form.get("name")) })}
    >
      <Field label="Name" hint="Only you see it. Leave it empty to go back to the automatic name.">
        {(control) => <input className="input" {...control} name="name" defaultValue={title} />}
      </Field>
    </DialogForm>
  );
}

export function SplitGap({ gap: { id, wordings } }: { gap: GapDetail }): ReactNode {
  const split = useMutation(trpc.admin.gaps.split.mutationOptions());
  async function submit(form: FormData): Promise<void> {
    const questions = wordings.filter((_, at) => form.has(`${at}`)).map(({ question }) => question);
    const { title } = await split.mutateAsync({ id, questions });
    toast(`“${title}” is now a gap of its own.`);
  }
  return (
    <DialogForm label="Split" icon={Split} title="Split this gap" submit="Split off" onSubmit={submit}>
      <fieldset className="wordings">
        <legend className="soft">Tick the wordings that ask something else. They become a new gap.</legend>
        {wordings.map(({ question, times }, at) => (
          <label key={question}>
            <input type="checkbox" name={`${at}`} />
            <bdi className="clamp">{question}</bdi>
            {times > 1 && <span className="meta">×{times}</span>}
          </label>
        ))}
      </fieldset>
    </DialogForm>
  );
}

export function DeleteGaps({ ids, onDeleted }: { ids: string[]; onDeleted: () => unknown }): ReactNode {
  // A deleted gap's page is left before anything is read again, or it would flash "not found".
  const deletion = useMutation(trpc.admin.gaps.delete.mutationOptions({ meta: { keepsCache: true } }));
  const what = ids.length === 1 ? "gap" : plural(ids.length, "gap");
  async function submit(): Promise<void> {
    await deletion.mutateAsync({ ids });
    await onDeleted();
    await refreshViews();
    toast(`${plural(ids.length, "gap")} deleted.`);
  }
  return (
    <DialogForm
      label="Delete"
      icon={Trash2}
      title={`Delete ${ids.length === 1 ? "this " : ""}${what}?`}
      submit={`Delete ${what}`}
      danger
      onSubmit={submit}
    >
      <p className="soft">
        The count of who asked, and any unpublished answer, go too. The conversations stay. This cannot be undone.
      </p>
    </DialogForm>
  );
}
