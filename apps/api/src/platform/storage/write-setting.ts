import type { Query } from "./database.ts";

export async function writeSetting(query: Query, key: string, value: string): Promise<void> {
  await query(`INSERT INTO pats."Setting" VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value = $2`, [key, value]);
}
