import type { Settings } from "@pats/client/contract";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import useLocalStorageState from "use-local-storage-state";
import { messageOf, trpc } from "../api/client.ts";
import { showFirstFault } from "../ui/form.tsx";

interface Draft {
  changes: Partial<Settings>;
  /** The same settings as they were found, so that a change made elsewhere meanwhile is noticed. */
  seen: Partial<Settings>;
}

export interface SettingsForm {
  values: Settings;
  field<Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; fault: string | undefined; onChange: (value: Settings[Name]) => void };
  isChanged: boolean;
  busy: boolean;
  /** Why nothing was saved. */
  fault: string | undefined;
  /** Changes whenever what was typed is thrown away, for controls that hold text of their own. */
  generation: number;
  save(more?: Partial<Settings>): void;
  discard(): void;
}

const isEmpty = (value: unknown): boolean =>
  typeof value === "object" ? Object.values(value ?? {}).every(isEmpty) : value === "";

/** Without the stray spaces, blank lines and untouched rows that typing leaves. */
function tidy<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_key, each) =>
    typeof each === "string" ? each.trim() : Array.isArray(each) ? each.filter((item) => !isEmpty(item)) : each,
  );
}

/** What is typed outlives the page until it is saved or discarded. */
export function useSettingsForm(id: string, saved: Settings, onSaved: () => void): SettingsForm {
  const [draft, setDraft, { removeItem }] = useLocalStorageState<Draft>(`pats-console-settings:${id}`);
  const [generation, setGeneration] = useState(0);
  const values = { ...saved, ...draft?.changes };
  const saving = useMutation(trpc.admin.settings.save.mutationOptions());
  const faults = saving.data?.faults ?? {};
  const discard = (): void => {
    removeItem();
    saving.reset();
    setGeneration(generation + 1);
  };

  return {
    values,
    generation,
    discard,
    isChanged: draft !== undefined,
    busy: saving.isPending,
    fault: saving.error
      ? messageOf(saving.error)
      : Object.keys(faults).length > 0
        ? "Nothing was saved. See what is marked above."
        : undefined,
    field: (name) => ({
      value: values[name],
      fault: faults[name],
      onChange: (value) =>
        setDraft({ changes: { ...draft?.changes, [name]: value }, seen: { [name]: saved[name], ...draft?.seen } }),
    }),
    save(more): void {
      const changes = tidy({ ...draft?.changes, ...more });
      const onSuccess = (result: { faults: object }): void => {
        if (Object.keys(result.faults).length === 0) {
          // The loader holds the name and the look, and this browser would keep the old one for a while.
          void fetch("/widget.js", { cache: "reload" }).catch(() => undefined);
          discard();
          onSaved();
          return;
        }
        // The owner has now been told of any change made elsewhere.
        setDraft({ changes: { ...draft?.changes }, seen: {} });
        showFirstFault();
      };
      saving.mutate({ changes, seen: draft?.seen }, { onSuccess });
    },
  };
}
