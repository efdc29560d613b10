// Apart from the schemas, so that a browser can import these without zod.

export const MINIMUM_PASSWORD_LENGTH: number = 10;

/** A download of every lead, for a signed-in owner. */
export const LEADS_CSV_PATH: string = "/admin/leads.csv";
