/** The link for choosing a password. The public address leads nowhere until the site is deployed, so both are given. */
export function setUpLinks(path: string, localUrl: string, publicUrl: string | undefined): string[] {
  if (!publicUrl || publicUrl === localUrl) return [localUrl + path];
  return [publicUrl + path, `or, on this machine, ${localUrl}${path}`];
}
