import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Message } from "postmark";
import { onTestFinished } from "vitest";

export const POSTMARK_TOKEN = "test-token";

/** A reply in place of the confirmation. `hang` takes the email and never confirms it. */
export type PostmarkFailure = { status: number; body: object | string } | "hang";

/** Postmark on loopback, closed when the running test ends. Give the server `env`. */
export async function startFakePostmark() {
  const fake = {
    env: {} as Record<string, string>,
    /** Every email that was submitted with the right token. */
    requests: [] as Message[],
    /** Those that were confirmed. */
    emails: [] as Message[],
    deliveryType: "Live",
    /** Asked about each email. Replace it to fail or delay some. */
    fail: (_email: Message): PostmarkFailure | undefined | Promise<PostmarkFailure | undefined> => undefined,
  };

  const server = createServer(async (request, response) => {
    const reply = (status: number, body: object | string) =>
      response
        .writeHead(status, { "content-type": typeof body === "string" ? "text/html" : "application/json" })
        .end(typeof body === "string" ? body : JSON.stringify(body));

    if (request.headers["x-postmark-server-token"] !== POSTMARK_TOKEN) {
      return reply(401, { ErrorCode: 10, Message: "Request does not contain a valid Server token." });
    }
    if (request.url === "/server") return reply(200, { Name: "PATS", DeliveryType: fake.deliveryType });

    // A sender that is killed may leave half a request.
    const email = (await json(request).catch(() => undefined)) as Message | undefined;
    if (!email) return;
    fake.requests.push(email);
    const failure = await fake.fail(email);
    if (failure === "hang") return;
    if (failure) return reply(failure.status, failure.body);
    fake.emails.push(email);
    reply(200, { ErrorCode: 0, Message: "OK", MessageID: randomUUID(), To: email.To, SubmittedAt: new Date() });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });

  const { port } = server.address() as AddressInfo;
  fake.env = { PATS_POSTMARK_TOKEN: POSTMARK_TOKEN, PATS_POSTMARK_BASE_URL: `http://127.0.0.1:${port}` };
  return fake;
}

export type FakePostmark = Awaited<ReturnType<typeof startFakePostmark>>;
