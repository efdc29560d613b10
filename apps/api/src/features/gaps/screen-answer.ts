import type { GapAnswer, GapTrial } from "@pats/client/contract";
import type { Site } from "@pats/core/site";
import type { App } from "../../platform/app.ts";
import { ANSWERS_FOLDER, answerText } from "../../platform/site/paths.ts";
import { buildAlone } from "./documents.ts";

type Screened = { readonly site: Site } | { readonly withheld: GapTrial["withheld"] };

const NOTHING_PUBLIC = "None of it would be shown: it is only headings, comments, code or private sections.";

/** The site as it would be with this answer, or what keeps the answer out. */
export async function screenAnswer(app: App, { id, heading, text }: GapAnswer): Promise<Screened> {
  const addition = { question: heading, answer: text };
  const alone = buildAlone(addition, app.site.current);
  if (alone.withheld.length > 0) return { withheld: alone.withheld.map(({ text, reason }) => ({ text, reason })) };
  if (alone.manifest.passages.length === 0) return { withheld: [{ text, reason: NOTHING_PUBLIC }] };
  await app.site.refresh();
  const { site, faults } = app.site.preview([{ path: ANSWERS_FOLDER + id, text: answerText(addition) }]);
  return faults.length > 0 ? { withheld: faults.map((reason) => ({ text, reason })) } : { site };
}
