import { LEADS_CSV_PATH } from "@pats/client/contract";
import { parse } from "csv-parse/sync";
import { v7 as uuid } from "uuid";
import { expect, test } from "vitest";
import { startFakePostmark } from "./fake-postmark.ts";
import { post } from "./http.ts";
import { allPages, only, PASSWORD, refused, startConsole } from "./owner.ts";

test("the owner sees a stuck lead and its reason, retries it, marks it and deletes it", async () => {
  const postmark = await startFakePostmark();
  postmark.fail = () => ({ status: 422, body: { ErrorCode: 400, Message: "Sender signature not found" } });
  const { admin, app, converse } = await startConsole({ env: postmark.env });
  const ask = await converse();
  await ask("Where is Ada based?");
  await ask("Write to jo@agency.example");
  await app.mailer.wake();

  const { id, ...lead } = only(await admin.leads.list.query({ unsent: true }));
  expect(lead).toMatchObject({ contacts: ["jo@agency.example"], status: "new", delivery: { state: "stuck" } });
  expect(await admin.overview.attention.query()).toMatchObject({ newLeads: 1, stuckLeads: 1 });
  expect((await admin.leads.get.query({ id })).transcript).toHaveLength(2);
  expect(await admin.leads.sendTest.mutate({})).toMatchObject({ ok: false, detail: expect.stringMatching(/sender/i) });

  postmark.fail = () => undefined;
  for (let n = 0; n < 2; n++) expect((await admin.leads.sendNow.mutate({ id })).delivery.state).toBe("sent");
  expect(postmark.emails).toHaveLength(1);

  await admin.leads.setStatus.mutate({ id, status: "contacted" });
  expect(only(await admin.leads.list.query({ status: "contacted" })).id).toBe(id);
  for (const filter of [{ status: "new" }, { unsent: true }] as const) {
    expect((await admin.leads.list.query(filter)).items).toEqual([]);
  }
  expect(await admin.overview.attention.query()).toMatchObject({ newLeads: 0, stuckLeads: 0 });

  await admin.leads.delete.mutate({ id });
  await refused(admin.leads.setStatus.mutate({ id, status: "closed" }), "not-found");
  expect((await admin.conversations.list.query({})).items).toEqual([]);
});

test("the export holds every lead, and no cell that a spreadsheet would run", async () => {
  const server = await startConsole();
  const typed = ["=1+1", "+44 20 7946 0958", "-2+3", "@SUM(A1)", "\t=1", "＝1", 'Zoë said "hi",\n=1', "a;=1"];
  const data = Array.from({ length: 450 }, (_, n) => {
    const text = [typed[n % typed.length] ?? ""];
    return { id: uuid(), createdAt: server.app.now(), reasons: ["phone"], contacts: text, messages: text };
  });
  await server.app.db.prisma.lead.createMany({ data });
  const newestFirst = data.map(({ id }) => id).reverse();
  const listed = await allPages((cursor) => server.admin.leads.list.query({ cursor, limit: 100 }));
  expect(listed.map(({ id }) => id)).toEqual(newestFirst);

  const cookie = (await post(server, "auth.signIn", { password: PASSWORD })).headers.get("set-cookie") ?? "";
  const response = await fetch(server.url + LEADS_CSV_PATH, { headers: { cookie } });
  expect(response.headers.get("cache-control")).toBe("no-store");
  const rows = parse<Record<string, string>>(Buffer.from(await response.arrayBuffer()), { bom: true, columns: true });
  expect(rows.map((row) => row.Id)).toEqual(newestFirst);
  const expected = new Set([
    "'=1+1",
    "'+44 20 7946 0958",
    "'-2+3",
    "'@SUM(A1)",
    "'=1",
    "'＝1",
    'Zoë said "hi", =1',
    "a;'=1",
  ]);
  expect(new Set(rows.flatMap((row) => [row["Contact details"], row.Messages]))).toEqual(expected);
});

test("a lead is found by its words or its number in any format, even if a limit refused the message", async () => {
  const { admin, app, converse } = await startConsole({ config: { limits: { requestsPerMinute: 1 } } });
  const ask = await converse();
  await ask("Hello");
  const message = "It is Zoë from Northbank, on +1 (617) 555-0142 or +44 (0)20 7946 0958";
  await refused(ask(message), "rate-limited");
  const newer = () => ({ id: uuid(), createdAt: app.now(), reasons: ["phone"], contacts: ["+1 212 555 0100"] });
  await app.db.prisma.lead.createMany({ data: Array.from({ length: 600 }, newer) });

  for (const search of [
    "6175550142",
    "617.555.0142",
    "001 617 555 0142",
    "555-0142",
    "020 7946 0958",
    "northbank ZOË",
  ]) {
    expect(only(await admin.leads.list.query({ search })).messages).toEqual([message]);
  }
  expect((await admin.leads.list.query({ search: "+33 617 555 0142" })).items).toEqual([]);
  const { id } = only(await admin.leads.list.query({ search: "northbank" }));
  expect(only(await admin.conversations.list.query({ search: "northbank" })).id).toBe(id);
  expect(await admin.leads.get.query({ id })).toMatchObject({
    transcript: [{ question: "Hello" }],
    unanswered: [message],
  });
});
