import type { Gap } from "@pats/client/contract";
import type { Site } from "@pats/core/site";
import { starterQuestions, unansweredStarters } from "@pats/core/starters";
import { memoize } from "@pats/core/text";
import type { App } from "../../platform/app.ts";
import { gapIdOf } from "./gap-id.ts";
import { groupAsks } from "./group-asks.ts";

const UNASKED = {
  status: "open",
  starter: true,
  conversations: 0,
  lastAskedAt: null,
  reopened: false,
  answer: null,
} as const;

/** A starter has the id that a visitor's rewording of it gets, so the two are one gap. */
const toGaps = (questions: readonly string[], { config }: Site): Gap[] =>
  questions.map((question) => ({ ...UNASKED, id: gapIdOf(question, config.owner), question }));

const unanswered = memoize((site: Site) => toGaps(unansweredStarters(site), site));

export function starterGap(site: Site, id: string): Gap | undefined {
  return toGaps(starterQuestions(site.config.owner), site).find((gap) => gap.id === id);
}

/** A starter is stored only once a visitor asks it or the owner acts on it, and is then listed with the other gaps. */
export async function listStarters(app: App): Promise<Gap[]> {
  await groupAsks(app);
  const starters = unanswered(app.site.current);
  const where = { id: { in: starters.map(({ id }) => id) } };
  const stored = await app.db.prisma.gap.findMany({ where, select: { id: true } });
  return starters.filter(({ id }) => !stored.some((gap) => gap.id === id));
}
