import type { PostingTerm } from "@pats/client/contract";
import { passagesWith } from "@pats/core/posting";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import type { Week } from "../../platform/mail/weekly-section.ts";
import { ANSWERS_FOLDER, answerText } from "../../platform/site/paths.ts";
import { screenAnswer } from "../gaps/screen-answer.ts";

const MOST_LISTED = 100;

const answerId = (key: string): string => `posting-${key}`;

/** What postings ask for and the notes still lack, the most asked for first. `week` keeps only those asked for since it began. */
export async function listTerms(app: App, dismissed: boolean, week?: Week): Promise<PostingTerm[]> {
  const groups = await app.db.prisma.postingTerm.groupBy({
    by: ["key"],
    _count: { key: true },
    _min: { term: true, requirement: true },
    _max: { createdAt: true },
    having: {
      dismissedAt: { _count: dismissed ? { gt: 0 } : { equals: 0 } },
      ...(week && { createdAt: { _max: { gte: week.gte } } }),
    },
    orderBy: [{ _count: { key: "desc" } }, { _max: { createdAt: "desc" } }, { key: "asc" }],
  });
  const answered = new Set(app.site.state.additions.answers.map(({ id }) => id));
  const terms: PostingTerm[] = [];
  for (const { key, _count, _min, _max } of groups) {
    const { term, requirement } = _min;
    if (terms.length === MOST_LISTED) break;
    if (!term || !requirement || !_max.createdAt || answered.has(answerId(key))) continue;
    if (passagesWith(term, app.site.current.manifest).length > 0) continue;
    terms.push({ key, term, requirement, postings: _count.key, lastAskedAt: _max.createdAt.toISOString() });
  }
  return terms;
}

export async function answerTerm(
  app: App,
  { key, heading, text }: Record<"key" | "heading" | "text", string>,
): Promise<void> {
  const id = answerId(key);
  const screened = await screenAnswer(app, { id, heading, text });
  if ("withheld" in screened) throw new Refusal("bad-input", screened.withheld.map(({ reason }) => reason).join(" "));
  const answer = { path: ANSWERS_FOLDER + id, text: answerText({ question: heading, answer: text }) };
  await app.site.save([answer], "Answered something that postings ask for");
}

export async function dismissTerm(app: App, key: string, dismissed: boolean): Promise<void> {
  await app.db.prisma.postingTerm.updateMany({ where: { key }, data: { dismissedAt: dismissed ? app.now() : null } });
}
