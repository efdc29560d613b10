import "./notes.css";
import type { NotesSummary } from "@pats/client/contract";
import { Link, useNavigate } from "@tanstack/react-router";
import { ChevronRight, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { capitalize, plural } from "../format.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";

function NewFile(): ReactNode {
  const [name, setName] = useState("");
  const navigate = useNavigate();
  const file = `${name.trim().toLowerCase().replace(/\.md$/, "").replace(/\s+/g, "-")}.md`;
  return (
    <form
      className="new-file"
      onSubmit={(event) => {
        event.preventDefault();
        void navigate({ to: "/notes/edit", search: { file } });
      }}
    >
      <input
        className="input"
        aria-label="Name of a new file"
        placeholder="A new file, such as talks"
        required
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Button type="submit" icon={Plus}>
        Add
      </Button>
    </form>
  );
}

/** Answers published from Gaps are listed as a file with no extension, and are edited there. */
function FileLink({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return name.includes(".") ? (
    <Link className="row-link" to="/notes/edit" search={{ file: name }}>
      {children}
    </Link>
  ) : (
    <Link className="row-link" to="/notes" search={{ view: "live", file: name }}>
      {children}
    </Link>
  );
}

function Timeline({ timeline: { entries, unread } }: Pick<NotesSummary, "timeline">): ReactNode {
  const hint = "Your jobs and studies as they were read. Questions about order and years are answered from this.";
  return (
    <Card title="Timeline" hint={hint}>
      <ul>
        {entries.map(({ name, period, file }) => (
          <li key={`${name} ${period}`} className="row">
            <div className="row-main">
              <FileLink name={file}>{name}</FileLink>
              <p className="meta">{capitalize(period) || "No dates"}</p>
            </div>
          </li>
        ))}
        {unread.map(({ text, file }) => (
          <li key={text} className="row" data-tone="warn">
            <div className="row-main">
              <FileLink name={file}>
                <span className="clamp">{text}</span>
              </FileLink>
              <p className="part-note">This looks like a job, but could not be read.</p>
            </div>
          </li>
        ))}
        {(entries.length === 0 || unread.length > 0) && (
          <li className="row meta">
            <p>
              A job is read best from a heading such as <code>### Head Baker, Crumb (2019 – 2023)</code>.
            </p>
          </li>
        )}
      </ul>
    </Card>
  );
}

export function Files({ summary: { files, notices, timeline } }: { summary: NotesSummary }): ReactNode {
  return (
    <>
      {notices.length > 0 && (
        <Card title="Worth another look" hint="Visitors can read these.">
          <ul>
            {notices.map(({ file, line, text, reason }) => (
              <li key={`${file} ${line} ${reason}`} className="row" data-tone="warn">
                <div className="row-main">
                  <FileLink name={file}>
                    <span className="clamp">{text}</span>
                  </FileLink>
                  <p className="part-note">{reason}</p>
                </div>
                <ChevronRight />
              </li>
            ))}
          </ul>
        </Card>
      )}
      <div className="with-aside">
        <Card title="Files" hint="Open one to edit it, or to make part of it private.">
          <ul>
            {files.map(({ name, passages, holds }) => (
              <li key={name} className="row">
                <div className="row-main">
                  <FileLink name={name}>{name.includes(".") ? name : "Answers published from Gaps"}</FileLink>
                  {holds && <p className="meta">{capitalize(holds)}</p>}
                </div>
                <span className="meta count">{passages > 0 ? plural(passages, "passage") : "Nothing public"}</span>
                <ChevronRight />
              </li>
            ))}
            <li className="row">
              <NewFile />
            </li>
          </ul>
        </Card>
        <Timeline timeline={timeline} />
      </div>
    </>
  );
}
