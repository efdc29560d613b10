import type { GapAnswer } from "@pats/client/contract";
import useLocalStorageState, { type LocalStorageState } from "use-local-storage-state";

export type Draft = Omit<GapAnswer, "id">;

/** What the owner has typed and not published. It outlives the page, the session and the tab. */
export const useDraft = (gapId: string): LocalStorageState<Draft | undefined> =>
  useLocalStorageState<Draft>(`pats-console-draft:${gapId}`);
