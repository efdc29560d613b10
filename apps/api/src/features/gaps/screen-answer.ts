import type { GapAnswer, GapTrial } from "@pats/client/contract";
import { buildManifest } from "@pats/core/notes";
import { answerToMarkdown, assembleSite, CONSOLE_FILE, type Site, SiteError } from "@pats/core/site";
import type { App } from "../../platform/app.ts";
import { readAdditions } from "../../platform/site/additions.ts";

type Screened = { readonly site: Site } | { readonly withheld: GapTrial["withheld"] };

const NOTHING_PUBLIC = "None of it would be shown: it is only headings, comments, code or private sections.";

/** The site as it would be with this answer, or what keeps the answer out. */
export async function screenAnswer(app: App, { id, heading, text }: GapAnswer): Promise<Screened> {
  const addition = { question: heading, answer: text };
  const { answers, boundaries } = await readAdditions(app.db);
  try {
    const alone = buildManifest([{ name: CONSOLE_FILE, text: answerToMarkdown(addition) }], app.site.current.policy);
    if (alone.withheld.length > 0) return { withheld: alone.withheld.map(({ text, reason }) => ({ text, reason })) };
    if (alone.manifest.passages.length === 0) return { withheld: [{ text, reason: NOTHING_PUBLIC }] };
    const others = answers.filter(({ gapId }) => gapId !== id);
    return { site: assembleSite(app.site.source, { answers: [...others, addition], boundaries }) };
  } catch (error) {
    if (!(error instanceof SiteError)) throw error;
    return { withheld: [{ text, reason: error.message }] };
  }
}
