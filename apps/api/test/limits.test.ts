import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { addressKey } from "../src/features/limits/address-key.ts";
import { isOwnProxy } from "../src/features/limits/proxies.ts";
import { openTestServer, startTestServer } from "./fixture.ts";
import { post } from "./http.ts";

let now = new Date("2027-03-01T09:00:00Z");
const limits = { requestsPerMinute: 2, conversationsPerHour: 2, batchSize: 2 };
const pats = await openTestServer({ now: () => now, config: { limits, origins: ["https://ada.example/about"] } });
afterAll(pats.dispose);
beforeEach(() => {
  now = new Date(now.getTime() + 3_600_000);
});

async function starts(server, addresses) {
  const statuses = [];
  for (const address of addresses) {
    statuses.push((await post(server, "chat.start", {}, { "x-forwarded-for": address })).status);
  }
  return statuses;
}

describe("an address", () => {
  test("has a limit on questions that lifts after a minute, and its lead is kept meanwhile", async () => {
    const ask = await pats.converse();
    await ask("Hello");
    await ask("Hello");
    now = new Date(now.getTime() + 20_000);
    await expect(ask("Write to sam@recruiter.example")).rejects.toMatchObject({
      message: expect.stringContaining("in 40 seconds."),
      data: { reason: "rate-limited", retryAfterSeconds: 40 },
    });
    expect(await pats.app.db.prisma.lead.findMany()).toMatchObject([{ contacts: ["sam@recruiter.example"] }]);
    now = new Date(now.getTime() + 40_000);
    expect((await ask("Hello")).coverage).toBe("smalltalk");
  });

  test("is told the true wait for the hourly limit", async () => {
    await starts(pats, ["192.0.2.1", "192.0.2.1"]);
    now = new Date(now.getTime() + 18 * 60_000);
    const { body } = await post(pats, "chat.start", {}, { "x-forwarded-for": "192.0.2.1" });
    expect(body.error).toMatchObject({
      message: expect.stringContaining("in 42 minutes."),
      data: { reason: "rate-limited", retryAfterSeconds: 42 * 60 },
    });
  });

  test("is the one that an unlisted proxy on this machine saw, whatever the visitor put before it", async () => {
    const addresses = ["192.0.2.1", "192.0.2.1:50123", "192.0.2.2", "198.51.100.7, 192.0.2.1", "192.0.2.3, 127.0.0.1"];
    expect(await starts(pats, addresses)).toEqual([200, 200, 200, 429, 200]);
  });

  test.for([
    ["203.0.113.9", "https://ada.example", false],
    ["2001:db8::1", "https://ada.example", false],
    ["172.17.0.1", undefined, false],
    ["172.17.0.1", "http://ada.example", false],
    ["::ffff:172.17.0.1", "https://ada.example", true],
    ["::1", undefined, true],
  ])("forwarded by %s to a site at %s is believed: %s", ([peer, publicUrl, believed]) => {
    expect(isOwnProxy(peer, { publicUrl })).toBe(believed);
  });

  test("behind a proxy that forwards none, has room for many, and each kind of browser counts apart", async () => {
    const start = async (headers) => (await post(pats, "chat.start", {}, { via: "1.1 proxy", ...headers })).status;
    for (let n = 0; n < 20; n++) expect(await start({ "user-agent": "one" })).toBe(200);
    expect(await start({ "user-agent": "one" })).toBe(429);
    expect(await start({ "user-agent": "another" })).toBe(200);
    const named = [];
    for (const n of [1, 1, 1, 2]) named.push(await start({ "user-agent": "one", "x-real-ip": `192.0.2.${n}` }));
    expect(named).toEqual([200, 200, 429, 200]);
  });

  test("cannot be forwarded from this machine once other proxies are listed", async () => {
    const direct = await startTestServer({ config: { limits, trustedProxies: ["10.0.0.1"] } });
    expect(await starts(direct, ["192.0.2.1", "192.0.2.2", "192.0.2.3"])).toEqual([200, 200, 429]);
  });

  test("is the one that a trusted proxy saw", async () => {
    const proxied = await startTestServer({ config: { limits, trustedProxies: ["loopback"] } });
    const addresses = ["192.0.2.1", "192.0.2.1", "192.0.2.2", "198.51.100.7, 192.0.2.1"];
    expect(await starts(proxied, addresses)).toEqual([200, 200, 200, 429]);
  });

  test("stands for its whole IPv6 subnet, and is the same when mapped from IPv4", () => {
    const key = (ip) => addressKey(pats.app, ip);
    expect(key("2001:db8:0:1::1")).toBe(key("2001:db8:0:1:ffff::2"));
    expect(key("2001:db8:0:1::1")).not.toBe(key("2001:db8:0:2::1"));
    expect(key("::ffff:192.0.2.1")).toBe(key("192.0.2.1"));
    expect(key("::ffff:192.0.2.1")).not.toBe(key("::ffff:192.0.2.2"));
  });
});

describe("a request", () => {
  test("past the body limit is refused with the limit", async () => {
    const { status, body } = await post(pats, "chat.ask", { question: "a".repeat(100_000) });
    expect(status).toBe(413);
    expect(body.error).toMatchObject({ message: expect.stringContaining("100000"), data: { reason: "too-long" } });
  });

  test("past the batch limit is refused whole", async () => {
    const before = await pats.app.db.prisma.conversation.count();
    expect((await post(pats, "chat.start,chat.start,chat.start?batch=1", { 0: {}, 1: {}, 2: {} })).status).toBe(400);
    expect(await pats.app.db.prisma.conversation.count()).toBe(before);
    expect((await post(pats, "chat.start,chat.start?batch=1", { 0: {}, 1: {} })).status).toBe(200);
  });

  test.for(["text/plain", "multipart/form-data; boundary=x"])("of type %s is refused", async (type) => {
    expect((await post(pats, "chat.start", {}, { "content-type": type })).status).toBe(415);
  });
});

describe("origins", () => {
  test("a listed site makes visitors' calls, and no others", async () => {
    const origin = { origin: "https://ada.example" };
    const { status, headers } = await post(pats, "chat.start", {}, origin);
    expect(status).toBe(200);
    expect(headers.get("access-control-allow-origin")).toBe("https://ada.example");
    expect(headers.get("access-control-allow-credentials")).toBeNull();
    expect((await post(pats, "chat.start,auth.signOut?batch=1", {}, origin)).status).toBe(403);
  });

  test.for(["https://other.example", "https://ada.example.other.example", "http://ada.example", "null"])(
    "%s is refused",
    async (origin) => {
      const preflight = await fetch(`${pats.url}/trpc/chat.start`, { method: "OPTIONS", headers: { origin } });
      for (const { status, headers } of [preflight, await post(pats, "chat.start", {}, { origin })]) {
        expect(status).toBe(403);
        expect(headers.get("access-control-allow-origin")).toBeNull();
      }
    },
  );

  test("the server's own pages need no listing", async () => {
    expect((await post(pats, "chat.start", {}, { origin: pats.url })).status).toBe(200);
  });
});

test.for(["/", "/admin", "/evidence", "/healthz", "/trpc/chat.profile"])("%s has security headers", async (path) => {
  const { status, headers } = await fetch(pats.url + path);
  expect(status).toBe(200);
  expect(headers.get("x-content-type-options")).toBe("nosniff");
  expect(headers.get("content-security-policy")).toMatch(/default-src '(self|none)'/);
  expect(headers.get("content-security-policy")).not.toContain("unsafe");
});
