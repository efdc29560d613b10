import type { WeeklyLine, WeeklySection } from "../../platform/mail/weekly-section.ts";

export const weeklySpend: WeeklySection = {
  heading: "Spend",
  path: "/",
  async lines({ db, site }, week): Promise<WeeklyLine[]> {
    const { _sum } = await db.prisma.spend.aggregate({ where: { day: week }, _sum: { usd: true } });
    // A reservation that was given back can leave a rounding error.
    if (!_sum.usd || _sum.usd < 1e-6) return [];
    const spent = _sum.usd < 0.01 ? "less than a cent" : `$${_sum.usd.toFixed(2)}`;
    return [{ text: `Models cost ${spent}. Your limit is $${site.current.config.dailyBudgetUsd.toFixed(2)} a day.` }];
  },
};
