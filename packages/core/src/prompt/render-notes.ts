import type { Evidence } from "../notes/index.ts";

/** The notes as a model reads them. Each heading is given once, because every token is paid for on every turn. */
export function renderNotes(evidence: readonly Evidence[]): string {
  const lines = evidence.map(
    ({ id, heading, text }, at) => `${heading === evidence[at - 1]?.heading ? "" : `# ${heading}\n`}${id}: ${text}`,
  );
  return `<notes>\n${lines.join("\n")}\n</notes>`;
}
