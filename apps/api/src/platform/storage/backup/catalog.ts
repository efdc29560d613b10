import type { Query } from "../database.ts";

export interface Table {
  readonly name: string;
  /** With its schema, and quoted. */
  readonly sqlName: string;
  /** Quoted, in order. Generated columns are left out. */
  readonly columns: readonly { readonly sqlName: string; readonly type: string }[];
}

/** Read from the database itself, so that a new table cannot be left out of backups. */
export function listTables(query: Query): Promise<Table[]> {
  return query(`
    SELECT relname AS name, format('pats.%I', relname) AS "sqlName", (
      SELECT json_agg(
        json_build_object('sqlName', quote_ident(attname), 'type', format_type(atttypid, atttypmod)) ORDER BY attnum)
      FROM pg_attribute WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    ) AS columns
    FROM pg_class WHERE relnamespace = 'pats'::regnamespace AND relkind = 'r' AND relname <> '_migrations'
    ORDER BY relname`);
}

/** The statements that drop each foreign key and put it back. */
export function listForeignKeys(query: Query): Promise<{ drop: string; add: string }[]> {
  return query(`
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
    FROM pg_constraint WHERE connamespace = 'pats'::regnamespace AND contype = 'f'`);
}

export function listSequences(query: Query): Promise<{ name: string; value: string }[]> {
  return query(`
    SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
    WHERE schemaname = 'pats' AND last_value IS NOT NULL`);
}
