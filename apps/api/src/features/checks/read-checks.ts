import type { Check, Outcome } from "@pats/client/contract";
import type { Site } from "@pats/core/site";
import type { Prisma, Check as StoredCheck } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { basisOf } from "./basis.ts";

export const promptsOf = ({ config }: Site): string[] => [
  ...new Set(config.prompts.flatMap(({ questions }) => questions)),
];

/** The rows that are checks now. A suggested prompt's is only a record of its last result. */
export const inUse = (site: Site): Prisma.CheckWhereInput => ({
  OR: [{ kept: true }, { question: { in: promptsOf(site) } }],
});

function stateOf({ outcome, answeredAt }: StoredCheck): Check["state"] {
  if (outcome === null) return "unasked";
  return outcome === "full" ? "answered" : answeredAt ? "stopped" : "unanswered";
}

const ORDER: readonly Check["state"][] = ["stopped", "unanswered", "unasked", "answered"];

/** Those that need the owner come first. */
export async function readChecks({ db, site, providers }: App): Promise<Check[]> {
  const rows = await db.prisma.check.findMany({ where: inUse(site.current), orderBy: { id: "desc" } });
  const basis = basisOf(site.current, providers);
  return rows
    .map((row) => ({
      id: row.id,
      question: row.question,
      kept: row.kept,
      turnId: row.turnId,
      state: stateOf(row),
      outcome: row.outcome as Outcome | null,
      answeredAt: row.answeredAt?.toISOString() ?? null,
      due: row.basis !== basis,
    }))
    .sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
}

export function countStoppedChecks({ db, site }: App): Promise<number> {
  return db.prisma.check.count({
    where: { ...inUse(site.current), outcome: { not: "full" }, answeredAt: { not: null } },
  });
}
