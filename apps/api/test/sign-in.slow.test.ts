import { createPatsClient } from "@pats/client";
import { LEADS_CSV_PATH } from "@pats/client/contract";
import { expect, onTestFinished, test } from "vitest";
import { prepareSignIn } from "../src/features/auth/prepare-sign-in.ts";
import { resetPassword } from "../src/features/auth/reset-password.ts";
import { startServer } from "../src/server/start-server.ts";
import { appRouter } from "../src/server/trpc-routes.ts";
import { POSTGRES_URL } from "./database.ts";
import { startTestServer } from "./fixture.ts";
import { post } from "./http.ts";
import { PASSWORD, refused, signInTo, startConsole } from "./owner.ts";

const HOUR = 3_600_000;
const PORTFOLIO = "https://portfolio.example";
const tokenOf = (path?: string) => path?.split("#")[1] ?? "";

const cookieFrom = async (server: { url: string }, headers?: Record<string, string>) =>
  (await post(server, "auth.signIn", { password: PASSWORD }, headers)).headers.get("set-cookie") ?? "";

/** What every procedure under `prefix` in the server's own router answers. */
async function walk(server: { url: string }, prefix: string, headers: Record<string, string>) {
  const procedures = Object.entries(appRouter._def.procedures).filter(([path]) => path.startsWith(prefix));
  expect(procedures.length).toBeGreaterThan(3);
  const answers = new Set<string>();
  for (const [path, procedure] of procedures) {
    const isQuery = Reflect.get(procedure, "_def").type === "query";
    const response = await fetch(`${server.url}/trpc/${path}`, {
      headers: { "content-type": "application/json", ...headers },
      ...(!isQuery && { method: "POST", body: "{}" }),
    });
    expect(response.headers.get("access-control-allow-origin"), path).toBeNull();
    const { error } = (await response.json()) as { error?: { data: { reason: string } } };
    answers.add(error ? `${response.status} ${error.data.reason}` : `${path} answered`);
  }
  return [...answers];
}

test("every admin procedure, and the export, refuses a stranger", async () => {
  const server = await startConsole();
  for (const cookie of ["", "pats_session=", "pats_session=made-up"]) {
    expect(await walk(server, "admin.", { cookie })).toEqual(["401 sign-in-required"]);
    expect((await fetch(server.url + LEADS_CSV_PATH, { headers: { cookie } })).status).toBe(401);
  }
});

test("a site that may embed the widget gets nothing from admin or auth, even with the owner's cookie", async () => {
  const server = await startConsole({ config: { origins: [PORTFOLIO] } });
  const cookie = (await cookieFrom(server)).split(";")[0] ?? "";
  for (const from of [{ origin: PORTFOLIO }, { origin: "null" }, { "sec-fetch-site": "same-site" }]) {
    const headers = { cookie, ...(from as object) };
    expect(await walk(server, "admin.", headers)).toEqual(["403 origin-not-allowed"]);
    expect(await walk(server, "auth.", headers)).toEqual(["403 origin-not-allowed"]);
    expect((await fetch(server.url + LEADS_CSV_PATH, { headers })).status).toBe(403);
  }
  const batch = await fetch(`${server.url}/trpc/chat.profile,admin.overview.attention?batch=1`, {
    headers: { cookie, origin: PORTFOLIO },
  });
  expect(batch.status).toBe(403);
  expect((await post(server, "auth.signOut", {}, { cookie, origin: server.url })).status).toBe(200);
});

test("with no password, only the set-up link gets in, and only once", async () => {
  const { client, url, setUpPath, app, logs } = await startTestServer();
  const token = tokenOf(setUpPath);
  expect((await client.auth.status.query()).state).toBe("needs-setup");
  for (const password of ["", token]) await refused(client.auth.signIn.mutate({ password }), "sign-in-required");
  await refused(client.auth.setUp.mutate({ token: "", password: PASSWORD }), "sign-in-required");
  await refused(client.auth.setUp.mutate({ token, password: "short" }), "bad-input");

  const passwords = ["the first password", "the second password"];
  const tries = await Promise.allSettled(passwords.map((password) => client.auth.setUp.mutate({ token, password })));
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect((await client.auth.status.query()).state).toBe("signed-in");

  const chosen = passwords[tries.findIndex(({ status }) => status === "fulfilled")] ?? "";
  expect(await prepareSignIn(app)).toBeUndefined();
  await signInTo({ url }, chosen);
  const kept = JSON.stringify([await app.db.prisma.credential.findMany({ include: { sessions: true } }), logs]);
  for (const secret of [token, chosen]) expect(kept).not.toContain(secret);
});

test("the cookie is HttpOnly and SameSite, Secure over https, and is not what the database holds", async () => {
  const server = await startConsole({ config: { trustedProxies: ["loopback"] } });
  const plain = await cookieFrom(server);
  expect(plain).toMatch(/^pats_session=[\w-]{43}; Max-Age=2592000; Path=\/; HttpOnly; SameSite=Strict$/);
  expect(JSON.stringify(await server.app.db.prisma.session.findMany())).not.toContain(plain.slice(13, 56));
  expect(await cookieFrom(server, { "x-forwarded-proto": "https" })).toContain("; Secure");
  expect(await cookieFrom(server, { origin: "https://pats.example", "sec-fetch-site": "same-origin" })).toContain(
    "; Secure",
  );
});

test("a session ends on signing out, and after 30 days", async () => {
  const server = await startConsole();
  const cookie = (await cookieFrom(server)).split(";")[0] ?? "";
  await post(server, "auth.signOut", {}, { cookie });
  expect((await post(server, "admin.leads.sendTest", {}, { cookie })).status).toBe(401);

  server.advance(30 * 24 * HOUR - 1);
  await server.admin.overview.attention.query();
  server.advance(1);
  await refused(server.admin.overview.attention.query(), "sign-in-required");
});

test("ten wrong guesses stop an address for a quarter of an hour, and no other address", async () => {
  const server = await startConsole({ config: { trustedProxies: ["loopback"] } });
  const attempt = async (password: string, address = "203.0.113.7") =>
    (await post(server, "auth.signIn", { password }, { "x-forwarded-for": address })).status;
  const statuses = await Promise.all(Array.from({ length: 12 }, (_, n) => attempt(`guess ${n}`)));
  expect(statuses.sort()).toEqual([...Array(10).fill(401), 429, 429]);
  expect(await attempt(PASSWORD)).toBe(429);
  expect(await attempt(PASSWORD, "203.0.113.8")).toBe(200);
  server.advance(HOUR / 4);
  expect(await attempt(PASSWORD)).toBe(200);

  await server.app.db.query(`UPDATE pats."Counter" SET count = 200 WHERE key = 'sign-in:all'`);
  expect(await attempt(PASSWORD, "203.0.113.9")).toBe(429);
  await resetPassword(server.app.db, server.app.now());
  expect(await attempt(PASSWORD, "203.0.113.9")).toBe(200);
});

test("behind a proxy that nobody configured, a stranger's guesses do not lock the owner out", async () => {
  const server = await startConsole();
  const proxies = [(address: string) => ({ "x-forwarded-for": address }), () => ({ via: "1.1 proxy" })];
  for (const headersFor of proxies) {
    for (let guess = 0; guess < 11; guess++)
      await post(server, "auth.signIn", { password: "guess" }, headersFor("203.0.113.7"));
    expect((await post(server, "auth.signIn", { password: PASSWORD }, headersFor("203.0.113.8"))).status).toBe(200);
  }
  await server.app.db.prisma.counter.update({ where: { key: "sign-in:all" }, data: { count: 200 } });
  server.advance(5 * 60_000);
  const { body } = await post(server, "auth.signIn", { password: "guess" }, { via: "1.1 proxy" });
  expect(body.error.message).toBe("Too many attempts. Please try again in 10 minutes.");
});

test("sessions survive a restart with the same PATS_ADMIN_PASSWORD, and end when it changes or goes", async () => {
  const { app, admin, url, client } = await startConsole();
  const restartWith = (PATS_ADMIN_PASSWORD?: string) =>
    prepareSignIn({ ...app, env: { ...app.env, PATS_ADMIN_PASSWORD } });
  await restartWith(PASSWORD);
  await admin.overview.attention.query();

  await restartWith("caf\u00e9 au lait");
  await refused(admin.overview.attention.query(), "sign-in-required");
  await refused(signInTo({ url }), "sign-in-required");
  const second = await signInTo({ url }, "cafe\u0301 au lait");

  const link = await restartWith();
  await refused(second.admin.overview.attention.query(), "sign-in-required");
  await restartWith(PASSWORD);
  await refused(client.auth.setUp.mutate({ token: tokenOf(link), password: "someone else's" }), "sign-in-required");
  await refused(admin.overview.attention.query(), "sign-in-required");
});

test("a reset ends sessions and the old password, and its link lasts a day", async () => {
  const { client, app, url, setUpPath } = await startTestServer();
  await client.auth.setUp.mutate({ token: tokenOf(setUpPath), password: PASSWORD });
  const stale = await resetPassword(app.db, new Date(Date.now() - 24 * HOUR));
  await refused(client.admin.overview.attention.query(), "sign-in-required");
  await refused(signInTo({ url }), "sign-in-required");
  await refused(client.auth.setUp.mutate({ token: tokenOf(stale), password: PASSWORD }), "sign-in-required");

  await client.auth.setUp.mutate({ token: tokenOf(await resetPassword(app.db, new Date())), password: PASSWORD });
  expect((await client.auth.status.query()).state).toBe("signed-in");
});

test.runIf(POSTGRES_URL)("two servers share sessions and the throttle", async () => {
  const first = await startConsole();
  const second = await startServer({ siteDir: first.siteDir, variables: first.variables, now: first.app.now });
  onTestFinished(second.close);
  const cookie = (await cookieFrom(first)).split(";")[0] ?? "";
  expect((await post(second, "admin.leads.sendTest", {}, { cookie })).status).toBe(200);
  for (let n = 0; n < 10; n++) await post(n % 2 ? first : second, "auth.signIn", { password: "wrong" });
  await refused(createPatsClient(second).auth.signIn.mutate({ password: PASSWORD }), "rate-limited");
});
