/** A tRPC mutation as plain HTTP, for tests that look at statuses and headers. */
export async function post(
  server: { url: string },
  path: string,
  input: unknown,
  headers: Record<string, string> = {},
) {
  const response = await fetch(`${server.url}/trpc/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof input === "string" ? input : JSON.stringify(input),
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}
