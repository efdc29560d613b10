import { counted } from "../../platform/counted.ts";
import type { WeeklyLine, WeeklySection } from "../../platform/mail/weekly-section.ts";
import { groupAsks } from "./group-asks.ts";
import { findGap } from "./read-gaps.ts";

const LISTED = 5;

export const weeklyGaps: WeeklySection = {
  heading: "Most asked, not answered",
  path: "/gaps",
  async lines(app, week): Promise<WeeklyLine[]> {
    await groupAsks(app);
    const askers = await app.db.prisma.gapAsk.groupBy({
      by: ["gapId", "conversationId"],
      where: { createdAt: week, gap: { status: "open" } },
    });
    const counts = new Map<string, number>();
    for (const { gapId } of askers) if (gapId) counts.set(gapId, (counts.get(gapId) ?? 0) + 1);
    const lines: WeeklyLine[] = [];
    for (const [id, count] of [...counts].sort((a, b) => b[1] - a[1]).slice(0, LISTED)) {
      const gap = await findGap(app, id);
      if (gap) lines.push({ text: `${counted(count, "conversation")}: "${gap.question}"`, path: `/gaps/${id}` });
    }
    return lines;
  },
};
