// Apart from the schemas, so that a browser can import these without zod.

export const MINIMUM_PASSWORD_LENGTH = 10;

/** A download of every lead, for a signed-in owner. */
export const LEADS_CSV_PATH = "/admin/leads.csv";
