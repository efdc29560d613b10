import { detectLead } from "../leads/index.ts";
import { type NoteFile, plainFileName, REASONS, REQUIRED_FILES } from "../notes/index.ts";
import { CONFIG_FILE } from "./parse-config.ts";
import type { Site } from "./types.ts";

function fileFaults({ manifest, withheld }: Site, files: readonly NoteFile[]): string[] {
  const written = new Set([...manifest.passages, ...withheld].map(({ file }) => plainFileName(file)));
  return REQUIRED_FILES.filter(({ name }) => !written.has(name)).map(({ name, holds }) => {
    const file = files.find((each) => plainFileName(each.name) === name);
    const misnamed = withheld.find(
      (each) => each.reason === REASONS.format && `${plainFileName(each.file).split(".")[0]}.md` === name,
    );
    if (!file && misnamed) return `knowledge/${name} is missing, and ${misnamed.file} is not read. ${REASONS.format}`;
    if (!file) return `knowledge/${name} is missing. Create it, and write ${holds}.`;
    const state = file.text.trim() ? "is empty: it has only headings and comments" : "is empty";
    return `knowledge/${file.name} ${state}. Write ${holds}.`;
  });
}

export function promptFaults(prompts: readonly { readonly questions: readonly string[] }[]): string[] {
  return prompts
    .flatMap(({ questions }) => questions)
    .flatMap((question) => {
      const reasons = detectLead(question)?.reasons.join(", ");
      const fault = `The suggested prompt "${question}" counts as a lead (${reasons})`;
      return reasons ? [`${fault}, so every click would email you. Reword it as a question about you.`] : [];
    });
}

/** Every fault, so that the owner can mend them in one go. */
export function findFaults(site: Site, files: readonly NoteFile[]): string[] {
  const faults = [
    ...fileFaults(site, files),
    ...promptFaults(site.config.prompts).map((fault) => `${CONFIG_FILE}: ${fault}`),
  ];
  if (faults.length === 0 && site.manifest.passages.length === 0) {
    const reasons = site.withheld.slice(0, 10).map(({ file, line, reason }) => `knowledge/${file}:${line}: ${reason}`);
    faults.push("Everything in the notes is private or withheld, so there is nothing to answer from.", ...reasons);
  }
  return faults;
}
