// biome-ignore-all lint/suspicious/noArrayIndexKey: lines repeat, and the parts are controlled
import type { Entry } from "@pats/import/cv";
import { Check, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { LinesField, TextField } from "../ui/field.tsx";

interface PartProps {
  title: string;
  detail?: ReactNode;
  lines: readonly string[];
  onRemove?: () => void;
  /** The fields that correct it. */
  children: ReactNode;
}

/** Something that was read from the CV, which opens to be corrected. */
export function CvPart({ title, detail, lines, onRemove, children }: PartProps): ReactNode {
  const [editing, setEditing] = useState(title === "");
  return (
    <li className="row cv-part">
      <div className="cluster apart">
        <div>
          <strong>{title}</strong>
          {!editing && detail && <p className="meta">{detail}</p>}
        </div>
        <Button
          look="quiet"
          icon={editing ? Check : Pencil}
          aria-label={`${editing ? "Done" : "Edit"}: ${title}`}
          onClick={() => setEditing(!editing)}
        >
          {editing ? "Done" : "Edit"}
        </Button>
      </div>
      {editing
        ? children
        : lines.some(Boolean) && (
            <ul className="cv-lines">{lines.map((line, n) => line && <li key={n}>{line}</li>)}</ul>
          )}
      {editing && onRemove && (
        <Button
          icon={Trash2}
          onClick={() => {
            setEditing(false);
            onRemove();
          }}
        >
          Leave it out
        </Button>
      )}
    </li>
  );
}

export const BLANK_ENTRY: Entry = { title: "", organisation: "", dates: "", place: "", lines: [] };

export const entryName = ({ title, organisation }: Entry): string => [title, organisation].filter(Boolean).join(", ");

interface EntriesProps {
  entries: readonly Entry[];
  /** What an entry is called, where more may be added. */
  noun?: string;
  onChange: (entries: Entry[]) => void;
}

/** An entry that is left out becomes a blank, so that the others keep the places by which doubts name them. */
export function Entries({ entries, noun, onChange }: EntriesProps): ReactNode {
  return (
    <>
      {entries.map((entry, n) => {
        if (entry === BLANK_ENTRY) return null;
        const field = <Name extends keyof Entry>(
          name: Name,
        ): { value: Entry[Name]; onChange: (value: Entry[Name]) => void } => ({
          value: entry[name],
          onChange: (value) => onChange(entries.with(n, { ...entry, [name]: value })),
        });
        const detail = (
          <>
            {[entry.dates, entry.place].filter(Boolean).join(" · ")}{" "}
            {noun && !entry.dates && <Badge label="No dates" tone="warn" />}
          </>
        );
        return (
          <CvPart
            key={n}
            title={entryName(entry)}
            detail={detail}
            lines={entry.lines}
            onRemove={() => onChange(entries.with(n, BLANK_ENTRY))}
          >
            <div className="field-row">
              <TextField label="Title" {...field("title")} />
              <TextField label="Organisation" {...field("organisation")} />
            </div>
            <div className="field-row">
              <TextField label="Dates" placeholder="Mar 2019 – present" {...field("dates")} />
              <TextField label="Place" {...field("place")} />
            </div>
            <LinesField label="What you did, one point a line" {...field("lines")} />
          </CvPart>
        );
      })}
      {noun && (
        <li className="row">
          <Button look="quiet" icon={Plus} onClick={() => onChange([...entries, { ...BLANK_ENTRY }])}>
            Add a {noun}
          </Button>
        </li>
      )}
    </>
  );
}
