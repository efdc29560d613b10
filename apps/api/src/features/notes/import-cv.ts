import { SiteError } from "@pats/core/site";
import type { Cv } from "@pats/import/cv";
import { CV_FILE, type ImportPlan, planImport } from "@pats/import/cv-file";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { notePath } from "./edit-note.ts";

/** Nothing is stored: the CV goes back to the owner, to be checked. */
export async function readUploadedCv({ name, base64 }: { name: string; base64: string }): Promise<Cv> {
  const { readCv } = await import("@pats/import");
  return readCv(Buffer.from(base64, "base64"), name).catch((error: unknown) => {
    throw error instanceof SiteError ? new Refusal("bad-input", error.message) : error;
  });
}

/** Notes that the owner has edited since the last import are replaced only if they say so. */
export async function acceptCv(
  app: App,
  { cv, replace }: { cv: Cv; replace: boolean },
): Promise<{ saved: boolean; state: ImportPlan["state"] }> {
  await app.site.refresh();
  const { path, text: present, version } = app.site.read(notePath(app, CV_FILE));
  const { text, state } = planImport(cv, present ?? undefined);
  const saved = state !== "same" && (state !== "edited" || replace);
  if (saved) await app.site.save([{ path, text, version }], "Imported a CV");
  return { saved, state };
}
