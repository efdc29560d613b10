import { counted } from "../../platform/counted.ts";
import type { WeeklyLine, WeeklySection } from "../../platform/mail/weekly-section.ts";
import { titleOf } from "./compose-email.ts";

const LISTED = 10;

export const weeklyLeads: WeeklySection = {
  heading: "Leads",
  path: "/leads",
  async lines({ db: { prisma } }, week): Promise<WeeklyLine[]> {
    const where = { createdAt: week };
    const total = await prisma.lead.count({ where });
    if (total === 0) return [];
    const leads = await prisma.lead.findMany({
      where: { ...where, status: "new" },
      orderBy: [{ crowded: "asc" }, { createdAt: "desc" }],
      take: LISTED,
    });
    const waiting = await prisma.lead.count({ where: { ...where, status: "new" } });
    return [
      {
        text: `${counted(total, "lead")} this week, ${waiting === 0 ? "all dealt with" : `${waiting} still marked New`}.`,
      },
      ...leads.map((lead) => ({ text: titleOf(lead), path: `/leads/${lead.id}` })),
    ];
  },
};
