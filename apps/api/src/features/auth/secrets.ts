import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

/** One of the scrypt settings that OWASP recommends: 16 MB, five times over. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

let lastDerived: Promise<unknown> = Promise.resolve();

/** One at a time, or a burst of guesses would fill the thread pool that files and new connections also need. */
function derive(password: string, salt: string): Promise<Buffer> {
  const key = lastDerived.then(() => runScrypt(password, salt));
  lastDerived = key.catch(() => undefined);
  return key;
}

function runScrypt(password: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose accents.
    scrypt(password.normalize("NFKC"), salt, 32, COST, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  return `scrypt:${salt}:${(await derive(password, salt)).toString("base64url")}`;
}

export async function matchesPassword(password: string, hash: string): Promise<boolean> {
  const [, salt = "", key = ""] = hash.split(":");
  return timingSafeEqual(await derive(password, salt), Buffer.from(key, "base64url"));
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}
