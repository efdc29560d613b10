import "./notes.css";
import type { Note } from "@pats/client/contract";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { History, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useDebounce } from "use-debounce";
import useLocalStorageState from "use-local-storage-state";
import { client, messageOf, refreshViews, trpc } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Segments } from "../ui/choices.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { SaveBar } from "../ui/save-bar.tsx";
import { toast, toastError } from "../ui/toasts.tsx";
import { Clashes } from "./clashes.tsx";
import { Parts } from "./parts.tsx";

const PAUSE_MS = 300;
const PANES = { write: { label: "Write" }, preview: { label: "As it is read" } };
const HOW_TO_WRITE = "Start a heading with ##, and a list item with a hyphen. Leave a blank line between paragraphs.";

/** `version` is that of the saved text which the typing started from. */
type Draft = { text: string; version: string };

function Editor({ note }: { note: Note }): ReactNode {
  const { name } = note;
  const [draft, setDraft, { removeItem: discard }] = useLocalStorageState<Draft>(`pats-console-note:${name}`);
  const [pane, setPane] = useState<keyof typeof PANES>("write");
  const { text, version } = draft ?? { ...note, text: note.text ?? "" };
  const [settled] = useDebounce(text, draft ? PAUSE_MS : 0);
  const preview = useQuery({
    queryKey: [...trpc.admin.notes.pathKey(), "preview", name, settled],
    queryFn: () => client.admin.notes.preview.mutate({ name, text: settled }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const saving = useMutation(
    trpc.admin.notes.save.mutationOptions({
      onSuccess(): void {
        discard();
        toast("Saved. Visitors are answered from it now.");
      },
      onError: refreshViews,
    }),
  );

  async function setPrivate(line: number, isPrivate: boolean): Promise<void> {
    const marked = await client.admin.notes.setPrivate.mutate({ text, line, isPrivate });
    setDraft({ ...marked, version });
    // With nothing else unsaved, the switch acts at once, as a switch is expected to.
    if (!draft) saving.mutate({ name, version, ...marked });
  }

  const isCurrent = settled === text && !preview.isPlaceholderData && !saving.isPending;
  return (
    <Form onSubmit={() => saving.mutate({ name, text, version })}>
      {draft && draft.version !== note.version && !saving.isPending && (
        <Notice
          tone="warn"
          title="This file was changed elsewhere after you started typing"
          action={
            <Button onClick={() => saving.mutate({ name, text, version: note.version })}>Replace it with mine</Button>
          }
        >
          Your text is kept here. Discard it to see the new version, or replace that with yours.
        </Notice>
      )}
      <div className="note-editor" data-pane={pane}>
        <Segments label="Show" options={PANES} value={pane} onChange={setPane} />
        <Card title="Your words" hint={HOW_TO_WRITE}>
          <div className="card-body">
            <textarea
              className="input"
              aria-label={`The text of ${name}`}
              readOnly={saving.isPending}
              value={text}
              onChange={(event) => setDraft({ text: event.target.value, version })}
            />
          </div>
        </Card>
        <Card title="As it is read" hint="Visitors may be shown any passage that is not private or withheld.">
          <Loaded query={preview}>
            {(parts) => (
              <Parts
                parts={parts}
                onSwitch={isCurrent ? (line, on) => void setPrivate(line, on).catch(toastError) : undefined}
              />
            )}
          </Loaded>
        </Card>
      </div>
      {draft && (
        <SaveBar
          fault={saving.error ? messageOf(saving.error) : undefined}
          busy={saving.isPending}
          onDiscard={() => {
            discard();
            saving.reset();
          }}
        />
      )}
    </Form>
  );
}

function Actions({ note: { name, version, text, required } }: { note: Note }): ReactNode {
  const navigate = useNavigate();
  const onSuccess = async (): Promise<void> => {
    await navigate({ to: "/notes" });
    toast(`Deleted ${name}. You can undo that under History.`);
  };
  const deletion = useMutation(trpc.admin.notes.save.mutationOptions({ onSuccess, onError: toastError }));
  return (
    <>
      <Link className="button quiet" to="/notes" search={{ view: "history", file: `knowledge/${name}` }}>
        <History />
        History
      </Link>
      {!required && text !== null && (
        <Button
          look="quiet"
          icon={Trash2}
          busy={deletion.isPending}
          onClick={() => deletion.mutate({ name, version, text: null })}
        >
          Delete
        </Button>
      )}
    </>
  );
}

export function NotePage(): ReactNode {
  const { file = "profile.md" } = useSearch({ from: "/notes/edit" });
  const query = useQuery(trpc.admin.notes.open.queryOptions({ name: file }));
  const note = query.data;
  return (
    <Page
      title={note?.name ?? file}
      parent={{ label: "Notes", to: "/notes" }}
      actions={note && <Actions note={note} />}
    >
      {note && <Clashes path={`knowledge/${note.name}`} />}
      <Loaded query={query}>{(note) => <Editor key={note.name} note={note} />}</Loaded>
    </Page>
  );
}
