import { SiteError } from "@pats/core/site/error";

type Advice = readonly [cause: RegExp, remedy: string][];

const POSTGRES_ADVICE: Advice = [
  [
    /, open '/,
    "That file, which the URL names, could not be read. Correct the path in sslrootcert, sslcert or sslkey.",
  ],
  [
    /does not support SSL/,
    "Turn TLS on there. On a private network that you trust, put sslmode=disable in the URL instead.",
  ],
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

const EMBEDDED_ADVICE: Advice = [
  [
    /EACCES|EPERM|EROFS|ENOSPC|EEXIST|ENOTDIR|Permission denied|Read-only/,
    "It needs a folder that this user owns and may write to, on a disk with free space. Or set DATABASE_URL.",
  ],
  [/timeout/i, "The machine or the running server is too busy. Try again."],
  [/./, "If the disk has free space, the files may be damaged: move its db folder aside, then run pats restore."],
];

function explain(error: unknown, database: string, advice: Advice): SiteError {
  if (error instanceof SiteError) return error;
  const { message = String(error), code = "" } = error as NodeJS.ErrnoException;
  const remedy = advice.find(([cause]) => cause.test(`${code} ${message}`))?.[1] ?? "";
  return new SiteError(`Could not open ${database}: ${message || code}\n${remedy}`.trim());
}

/** It never repeats the URL, which holds a password. */
export function explainPostgresFailure(error: unknown): SiteError {
  return explain(error, "the PostgreSQL database that DATABASE_URL names", POSTGRES_ADVICE);
}

export function explainEmbeddedFailure(error: unknown, dataDir: string): SiteError {
  return explain(error, `the embedded database in ${dataDir}`, EMBEDDED_ADVICE);
}
