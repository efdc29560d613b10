import "./field.css";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";

interface Props {
  fault?: string | undefined;
  busy: boolean;
  onDiscard: () => void;
}

/** Stays in sight while its form has changes. */
export function SaveBar({ fault, busy, onDiscard }: Props): ReactNode {
  return (
    <div className="card save-bar">
      <p className={fault ? "fault" : "soft"} role="status">
        {fault ?? "Not saved yet"}
      </p>
      <Button look="quiet" onClick={onDiscard}>
        Discard
      </Button>
      <Button type="submit" look="primary" busy={busy}>
        Save
      </Button>
    </div>
  );
}
