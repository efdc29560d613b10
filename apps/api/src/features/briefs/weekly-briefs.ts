import { counted } from "../../platform/counted.ts";
import type { WeeklyLine, WeeklySection } from "../../platform/mail/weekly-section.ts";

const LISTED = 5;

export const weeklyBriefs: WeeklySection = {
  heading: "Briefs opened",
  path: "/briefs",
  async lines({ db }, week): Promise<WeeklyLine[]> {
    const briefs = await db.prisma.brief.findMany({
      where: { createdAt: { lt: week.lt }, lastOpenedAt: { gte: week.gte } },
      orderBy: { opens: "desc" },
      take: LISTED,
    });
    return briefs.map(({ role, opens, conversationId }) => ({
      text: `${role ? `"${role}"` : "A brief about you"}: opened ${counted(opens, "time")} so far`,
      path: `/conversations/${conversationId}`,
    }));
  },
};
