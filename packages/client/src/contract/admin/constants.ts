// Apart from the schemas, so that a browser can import these without zod.

export const MINIMUM_PASSWORD_LENGTH: number = 10;

/** A download of every lead, for a signed-in owner. */
export const LEADS_CSV_PATH: string = "/admin/leads.csv";

/** A backup, as `pats backup` writes it. A GET that needs the owner's session. */
export const BACKUP_PATH: string = "/admin/backup";
