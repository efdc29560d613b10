import {
  CLASH_CHOICES,
  type Clash,
  type Difference,
  type Page,
  type PageInput,
  type SiteEdit,
} from "@pats/client/contract";
import { answerToMarkdown, CONFIG_FILE, readConfigJson } from "@pats/core/site";
import { diffComm } from "node-diff3";
import { z } from "zod";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import type { Text } from "../../platform/site/merge.ts";
import { ANSWERS_FOLDER, NOTES_FOLDER, parseAnswer, SET_UP_PATH } from "../../platform/site/paths.ts";
import { withPrivate } from "../../platform/site/private-text.ts";
import { countPart, readCursor, toPage } from "../../platform/storage/paging.ts";

const LINES_SHOWN = 12;

function linesOf(path: string, text: Text): string[] {
  if (!text) return [];
  const readable = path.startsWith(ANSWERS_FOLDER)
    ? answerToMarkdown(parseAnswer(text))
    : path === CONFIG_FILE
      ? settingLines(readConfigJson(text)).join("\n")
      : text;
  return readable.split("\n").filter((line) => line.trim());
}

/** A line a setting, such as `widget.accent: "#0f766e"`, however the file was laid out. */
function settingLines(value: unknown, path: readonly string[] = []): string[] {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    return [`${path.join(".")}: ${JSON.stringify(value)}`];
  return Object.entries(value).flatMap(([key, each]) => settingLines(each, [...path, key]));
}

function differenceOf(path: string, before: Text, after: Text): Difference {
  const parts = diffComm(linesOf(path, before), linesOf(path, after));
  const side = (name: "buffer1" | "buffer2"): string[] => {
    const lines = parts.flatMap((part) => part[name] ?? []);
    return lines.length > LINES_SHOWN
      ? [...lines.slice(0, LINES_SHOWN - 1), `… and ${lines.length - LINES_SHOWN + 1} more lines`]
      : lines;
  };
  return { removed: side("buffer1"), added: side("buffer2") };
}

export async function listEdits(app: App, input: PageInput & { path?: string }): Promise<Page<SiteEdit>> {
  const [before] = readCursor(z.tuple([countPart]), input) ?? [];
  const rows = await app.db.prisma.siteEdit.findMany({
    where: { id: { lt: before }, path: { equals: input.path, not: SET_UP_PATH } },
    omit: { base: true },
    orderBy: { id: "desc" },
    take: input.limit + 1,
  });
  return toPage(
    rows,
    input.limit,
    ({ id }) => [id],
    ({ id, path, summary, createdAt, before, text }) => ({
      id,
      path,
      summary,
      savedAt: createdAt.toISOString(),
      difference: differenceOf(path, before, text),
    }),
  );
}

export async function listClashes({ site }: App): Promise<Clash[]> {
  await site.refresh();
  return site.state.clashes.flatMap(({ path, message }) => {
    const { clash, version } = site.read(path);
    if (!clash) return [];
    const { removed, added } = differenceOf(path, clash.choices.file, clash.rival);
    const inFile = clash.inFiles?.split("\n").filter(Boolean) ?? removed;
    const choices = CLASH_CHOICES.filter((choice) => clash.choices[choice] !== undefined);
    return { path, message, version, inFile, inConsole: added, choices };
  });
}

export async function settleClash(
  { site }: App,
  { path, version, keep }: Pick<Clash, "path" | "version"> & { keep: Clash["choices"][number] },
): Promise<void> {
  const { clash } = site.read(path);
  const text = clash?.choices[keep];
  if (text === undefined) throw new Refusal("not-found", "That has been settled already.");
  const summary = keep === "both" ? "Kept both versions" : `Kept the ${keep}'s version`;
  // The console's private marks follow their text to wherever it now stands.
  const hidden = (keep !== "file" && clash?.hidden) || [];
  const others = [...site.state.documents.values()].flatMap((other) => {
    if (!other.text || other.path === path || !other.path.startsWith(NOTES_FOLDER)) return [];
    const marked = withPrivate(other.text, hidden);
    return marked === other.text ? [] : { ...site.read(other.path), text: marked };
  });
  await site.save([{ path, version, text: text && withPrivate(text, hidden), settles: true }, ...others], summary);
}
