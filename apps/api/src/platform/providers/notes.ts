import { draftFromNotes } from "@pats/core/answerer";
import { draftPostingFromNotes } from "@pats/core/posting";
import type { Draft, Provider } from "./provider.ts";

/** Finds and quotes passages by itself, for nothing. Its candidates pass the same gates as a model's. */
export const notesProvider: Provider = {
  name: "notes",
  model: () => "notes",
  ceiling: () => 0,
  async draft({ site, posting, ...asked }): Promise<Draft> {
    const notes = { manifest: site.manifest, owner: site.config.owner };
    const candidate = posting ? draftPostingFromNotes(posting, notes) : draftFromNotes({ ...notes, ...asked });
    return { candidate, costUsd: 0 };
  },
};
