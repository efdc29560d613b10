import { SiteError } from "@pats/core/site/error";

const ADVICE: readonly [RegExp, string][] = [
  [/ECONNREFUSED|ENOENT/, "Nothing is listening there. Start the database, or correct the host and port."],
  [/ENOTFOUND|EAI_AGAIN/, "That host name was not found. Check its spelling."],
  [/ENETUNREACH|EHOSTUNREACH/, "There is no route to it. On Supabase without IPv6, use the pooler's address."],
  [/timeout|ETIMEDOUT/i, "It did not answer in time. Check the host, the port and any firewall."],
  [/28P01|28000|password|SASL/, "Check the user and password. Percent-encode any # / ? or @ in them."],
  [/3D000/, "Create that database, or correct its name."],
  [/42501/, "The user needs the right to create the schema pats and its tables."],
  [/certificate/i, "Add ?sslmode=verify-full&sslrootcert=FILE, naming the host's CA certificate."],
  [/Invalid URL|URI malformed/, "Percent-encode any # / ? % or @ in the password."],
];

function causeOf(error: unknown): { message: string; code: string } {
  const { message = String(error), code = "" } = error as NodeJS.ErrnoException;
  return { message: message || code, code };
}

/** It never repeats the URL, which holds a password. */
export function explainPostgresFailure(error: unknown): SiteError {
  if (error instanceof SiteError) return error;
  const { message, code } = causeOf(error);
  const advice = ADVICE.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1] ?? "";
  return new SiteError(`Could not open the PostgreSQL database that DATABASE_URL names: ${message}\n${advice}`.trim());
}

export function explainEmbeddedFailure(error: unknown, dataDir: string): SiteError {
  if (error instanceof SiteError) return error;
  const { message, code } = causeOf(error);
  const advice = /EACCES|EPERM|EROFS|ENOSPC|EEXIST|ENOTDIR/.test(`${code} ${message}`)
    ? "It needs a folder that this user owns, on a disk with free space. Or set DATABASE_URL."
    : "If the disk has free space, the files may be damaged: move its db folder aside, then run pats restore.";
  return new SiteError(`Could not open the embedded database in ${dataDir}: ${message}\n${advice}`);
}
