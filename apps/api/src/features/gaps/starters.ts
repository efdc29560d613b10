import type { Gap } from "@pats/client/contract";
import type { Site } from "@pats/core/site";
import { starterQuestions, unansweredStarters } from "@pats/core/starters";
import { memoize } from "@pats/core/text";
import type { App } from "../../platform/app.ts";
import { gapIdOf } from "./gap-keys.ts";
import { groupAsks } from "./group-asks.ts";

const UNASKED = {
  status: "open",
  starter: true,
  conversations: 0,
  lastAskedAt: null,
  reopened: false,
  flag: null,
  answer: null,
} as const;

/** A starter has the id that a visitor's rewording of it gets, so the two are one gap. */
const toGaps = (questions: readonly string[], { config }: Site): Gap[] =>
  questions.map((question) => ({ ...UNASKED, id: gapIdOf(question, config.owner), title: question, question }));

const unanswered = memoize((site: Site) => toGaps(unansweredStarters(site), site));

export function starterGap(site: Site, id: string): Gap | undefined {
  return toGaps(starterQuestions(site.config.owner), site).find((gap) => gap.id === id);
}

/** A starter is stored only once a visitor asks it or the owner acts on it, and is then listed with the other gaps. */
export async function listStarters(app: App): Promise<Gap[]> {
  await groupAsks(app);
  const starters = unanswered(app.site.current);
  const ids = starters.map(({ id }) => id);
  const questions = starters.map(({ question }) => question);
  const stored = await app.db.prisma.gap.findMany({
    where: { OR: [{ id: { in: ids } }, { starter: { in: questions } }] },
  });
  const asked = await app.db.prisma.gapAsk.groupBy({ by: ["keys"], where: { keys: { hasSome: ids } } });
  const taken = new Set([...stored.flatMap(({ id, starter }) => [id, starter]), ...asked.flatMap(({ keys }) => keys)]);
  return starters.filter(({ id, question }) => !taken.has(id) && !taken.has(question));
}
