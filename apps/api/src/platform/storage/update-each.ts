import type { Prisma } from "../../generated/client.ts";
import type { Transaction } from "./exclusively.ts";
import { storableJson } from "./storable.ts";

/** Some columns of a table, checked against the schema. An id too large for JSON is given as text. */
type Change<Table extends Prisma.ModelName> = { readonly id: string } & Partial<
  Omit<Prisma.TypeMap["model"][Table]["payload"]["scalars"], "id">
>;

/** Gives each row its own values for the same columns, in one statement. Prisma would send one for each row. */
export async function updateEach<Table extends Prisma.ModelName>(
  tx: Transaction,
  table: Table,
  changes: readonly Change<Table>[],
): Promise<void> {
  const columns = Object.keys(changes[0] ?? {}).filter((column) => column !== "id");
  if (columns.length === 0) return;
  await tx.$executeRawUnsafe(
    `UPDATE pats."${table}" old SET ${columns.map((column) => `"${column}" = given."${column}"`)}
     FROM jsonb_populate_recordset(NULL::pats."${table}", $1::text::jsonb) given WHERE old.id = given.id`,
    storableJson(changes),
  );
}
