import "./what-stays.css";
import type { ErasurePlan } from "@pats/client/contract";
import type { ReactNode } from "react";
import { plural } from "../format.ts";

/** The rest of a visitor, as the checkboxes `others` and `path` of the form around it. */
export function WhatStays({ others, leftovers }: ErasurePlan): ReactNode {
  if (others.length + leftovers.length === 0) return null;
  return (
    <fieldset className="what-stays">
      <legend className="label">These stay unless you tick them</legend>
      {others.length > 0 && (
        <label>
          <input type="checkbox" name="others" />
          Also erase {plural(others.length, "other conversation")} with the same contact details
        </label>
      )}
      {leftovers.map(({ kind, path, text }) =>
        kind === "file" ? (
          <p key={path} className="meta">
            Your note {path} also holds “<bdi>{text}</bdi>”. Edit it to remove their words.
          </p>
        ) : (
          <label key={path}>
            <input type="checkbox" name="path" value={path} />
            <span>
              Also remove your {kind === "answer" ? "public answer to" : "boundary on"} “<bdi>{text}</bdi>”
            </span>
          </label>
        ),
      )}
    </fieldset>
  );
}
