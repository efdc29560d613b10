import { join } from "node:path";
import { SiteError } from "@pats/core/site";
import type { Check as StoredCheck } from "../../generated/client.ts";
import { readEdits } from "../../platform/site/edits.ts";
import type { Edit } from "../../platform/site/overlay.ts";
import type { Database } from "../../platform/storage/database.ts";
import { DatabaseInUse } from "../../platform/storage/database-in-use.ts";
import { isListening } from "../../platform/storage/embedded/socket.ts";
import { withDatabase } from "../../platform/storage/with-database.ts";
import type { Check } from "./check.ts";

interface Stored {
  readonly check: Check;
  readonly edits?: Edit[];
  /** The starter questions that the owner has dealt with. */
  readonly closedQuestions?: string[];
  /** The questions that the owner has kept as checks. */
  readonly kept?: StoredCheck[];
}

async function readClosedQuestions({ prisma }: Database): Promise<string[]> {
  const closed = await prisma.gap.findMany({ where: { status: { not: "open" }, starter: { not: null } } });
  return closed.flatMap(({ starter }) => starter ?? []);
}

/** Opens the database, and reads what the owner has saved in the console, which the other checks count in. */
export async function checkDatabase(siteDir: string): Promise<Stored> {
  const name = "Database";
  const isHeld = await isListening(join(siteDir, ".pats"));
  const embedded = isHeld ? "Embedded, in .pats/, and in use by a running server." : "Embedded, in .pats/.";
  try {
    return await withDatabase(siteDir, async (db) => ({
      check: { name, status: "ok", summary: db.kind === "embedded" ? embedded : "PostgreSQL, at DATABASE_URL." },
      edits: await readEdits(db),
      closedQuestions: await readClosedQuestions(db),
      kept: await db.prisma.check.findMany({ where: { kept: true }, orderBy: { id: "asc" } }),
    }));
  } catch (error) {
    if (!(error instanceof SiteError)) throw error;
    if (!(error instanceof DatabaseInUse)) return { check: { name, status: "fail", summary: error.message } };
    const summary = "In use by a running server, so what was saved in the console is not counted here.";
    return { check: { name, status: "warn", summary } };
  }
}
