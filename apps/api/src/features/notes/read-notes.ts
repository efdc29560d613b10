import type { NotePassage, NotesSummary, Page, PageInput } from "@pats/client/contract";
import { evidenceUrl, type Manifest, passageById, plainFileName, REQUIRED_FILES } from "@pats/core/notes";
import { foldText } from "@pats/core/text";
import { formatPeriod, nameOf, readTimeline } from "@pats/core/timeline";
import type { App } from "../../platform/app.ts";
import { noticesOf } from "../../platform/site/notices.ts";
import { pageOfArray } from "../../platform/storage/paging.ts";

function timelineOf(manifest: Manifest): NotesSummary["timeline"] {
  const { jobs, education, unread } = readTimeline(manifest);
  return {
    entries: [...jobs, ...education].map((entry) => ({
      name: nameOf(entry),
      period: formatPeriod(entry),
      file: passageById(manifest, entry.passages[0] ?? "")?.file ?? "",
    })),
    unread: unread.flatMap((id) => passageById(manifest, id) ?? []).map(({ text, file }) => ({ text, file })),
  };
}

export async function summariseNotes(app: App): Promise<NotesSummary> {
  await app.site.refresh();
  const { state } = app.site;
  const { manifest, withheld } = app.site.current;
  const { passages, words } = manifest;
  const files = [...REQUIRED_FILES, ...state.source.files].map(({ name }) => plainFileName(name));
  return {
    passages: passages.length,
    words,
    withheld: withheld.length,
    files: [...new Set([...files, ...passages.map(({ file }) => file)])].map((name) => ({
      name,
      passages: passages.filter(({ file }) => file === name).length,
      holds: REQUIRED_FILES.find((file) => file.name === name)?.holds ?? null,
    })),
    consoleAnswers: state.additions.answers.length,
    problem: state.faults.join("\n") || null,
    notices: noticesOf(state, app.now()),
    timeline: timelineOf(manifest),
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
