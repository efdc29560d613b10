import type { NotePassage, NotesSummary, Page, PageInput } from "@pats/client/contract";
import { evidenceUrl, plainFileName } from "@pats/core/notes";
import { foldText } from "@pats/core/text";
import type { App } from "../../platform/app.ts";
import { pageOfArray } from "../../platform/storage/paging.ts";

export async function summariseNotes(app: App): Promise<NotesSummary> {
  await app.site.refresh();
  const { manifest, withheld } = app.site.current;
  const { passages, words } = manifest;
  const names = new Set([
    ...app.site.state.source.files.map(({ name }) => plainFileName(name)),
    ...passages.map(({ file }) => file),
  ]);
  return {
    passages: passages.length,
    words,
    withheld: withheld.length,
    files: [...names].map((name) => ({ name, passages: passages.filter(({ file }) => file === name).length })),
    consoleAnswers: app.site.state.additions.answers.length,
    problem: app.site.problem ?? null,
  };
}

export function listPassages(app: App, input: PageInput & { search?: string; file?: string }): Page<NotePassage> {
  const words = foldText(input.search ?? "").match(/\S+/g) ?? [];
  const found = app.site.current.manifest.passages.filter(({ file, heading, text }) => {
    if (input.file && file !== input.file) return false;
    const folded = words.length > 0 ? foldText(`${heading} ${text}`) : "";
    return words.every((word) => folded.includes(word));
  });
  const { items, nextCursor } = pageOfArray(found, input);
  return {
    items: items.map((passage) => {
      const { id, file, heading, text } = passage;
      return { id, file, heading, text, url: evidenceUrl(passage) };
    }),
    nextCursor,
  };
}
