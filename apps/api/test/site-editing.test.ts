import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createPatsClient } from "@pats/client";
import { BACKUP_PATH } from "@pats/client/contract";
import { emptyCv } from "@pats/import/cv";
import { afterAll, describe, expect, test } from "vitest";
import { forgetEdits } from "../src/platform/site/edits.ts";
import { startFakeVendors } from "./fake-vendors.ts";
import { openTestServer } from "./fixture.ts";
import { PASSWORD, refused, signInTo } from "./owner.ts";
import { NOTES, OWNER } from "./test-site.ts";

const vendors = await startFakeVendors();
const pats = await openTestServer({
  config: { origins: ["https://*.old.example"] },
  env: {
    PATS_ADMIN_PASSWORD: PASSWORD,
    PATS_POSTMARK_TOKEN: "from-the-host",
    PATS_POSTMARK_BASE_URL: "http://127.0.0.1:9",
  },
});
afterAll(async () => {
  await pats.dispose();
  vendors.close();
});
const { app, siteDir } = pats;
const { notes, edits, settings, install } = (await signInTo(pats)).admin;
const said = () => app.site.current.manifest.passages.map(({ text }) => text).join("\n");

async function signInThroughProxy(added: Record<string, string>) {
  const send: typeof fetch = (url, init) =>
    fetch(url, { ...init, headers: { ...Object.fromEntries(new Headers(init?.headers)), ...added } });
  const client = createPatsClient({ url: pats.url, fetch: send });
  await client.auth.signIn.mutate({ password: PASSWORD });
  return client;
}

describe("the notes editor", () => {
  test("shows each line as it is read, and its Private switch withdraws a passage until it is undone", async () => {
    const { name, version } = await notes.open.query({ name: "Interests.MD" });
    const typed = "# Interests\n\nI keep bees.\n\nRing 07700 900123.\n\nMy diploma is expected in 2020.\n";
    expect(await notes.preview.mutate({ name, text: typed })).toMatchObject([
      { kind: "heading", line: 1 },
      { kind: "paragraph", line: 3, notes: [] },
      { kind: "withheld", line: 5, notes: [expect.stringContaining("phone number")] },
      { kind: "paragraph", line: 7, notes: [expect.stringContaining("has passed")] },
    ]);

    const { text } = await notes.setPrivate.mutate({ text: typed, line: 3, isPrivate: true });
    await notes.save.mutate({ name, text, version });
    expect(said()).not.toMatch(/bees|bicycles/);
    expect((await notes.summary.query()).notices).toMatchObject([{ file: "interests.md", line: 7 }]);

    const [edit] = (await edits.history.query({})).items;
    expect(edit?.difference.removed).toEqual(["I restore old bicycles at weekends."]);
    await edits.undo.mutate({ id: edit?.id ?? 0 });
    expect(said()).toContain("bicycles");
  });

  test.for(["../.env", "../../notes.md", ".hidden.md", "notes.txt"])("has no file named %s", (name) =>
    refused(notes.save.mutate({ name, text: "Text.", version: "" }), "bad-input"),
  );

  test("takes a file past the visitors' body limit, but only from the owner", async () => {
    const file = { name: "long.md", text: `<!-- ${"x".repeat(200_000)} -->` };
    expect(await notes.preview.mutate(file)).toEqual([]);
    await refused(pats.client.admin.notes.preview.mutate(file), "too-long");
  });

  test.for([
    ["file", ["13%"]],
    ["console", ["14%"]],
    ["both", ["13%", "14%"]],
  ] as const)("a clash with a change by hand is settled by keeping: %s", async ([keep, figures]) => {
    const withFigure = (each: string) => NOTES["projects.md"]?.replace("12%", each) ?? "";
    await forgetEdits(app.db, ["knowledge/projects.md"]);
    await writeFile(join(siteDir, "knowledge/projects.md"), withFigure("12%"));
    const { name, version } = await notes.open.query({ name: "projects.md" });
    await notes.save.mutate({ name, version, text: withFigure("14%") });
    await writeFile(join(siteDir, "knowledge/projects.md"), withFigure("13%"));

    const [clash] = await edits.clashes.query();
    expect(clash).toMatchObject({
      inFile: [expect.stringContaining("13%")],
      inConsole: [expect.stringContaining("14%")],
    });
    await edits.settle.mutate({ path: clash?.path ?? "", version: clash?.version ?? "", keep });
    expect(said().match(/\d+%/g)).toEqual(figures);
    expect(await edits.clashes.query()).toEqual([]);
  });

  test("importing again replaces the owner's edits only when told to", async () => {
    const cv = (line: string) => ({ ...emptyCv(), summary: [line] });
    expect(await notes.acceptCv.mutate({ cv: cv("I bake bread.") })).toEqual({ saved: true, state: "new" });
    const { name, text, version } = await notes.open.query({ name: "cv.md" });
    await notes.save.mutate({ name, version, text: text?.replace("bread", "rye bread") ?? "" });
    expect(await notes.acceptCv.mutate({ cv: cv("I bake cakes.") })).toEqual({ saved: false, state: "edited" });
    expect(said()).toContain("rye bread");
    await notes.acceptCv.mutate({ cv: cv("I bake cakes."), replace: true });
    expect(said()).toContain("I bake cakes.");
  });
});

describe("settings", () => {
  test("an origin may be typed bare, and a wildcard is refused or, in an older config, pointed out", async () => {
    expect((await install.get.query()).warnings.join()).toContain("wildcard");
    expect((await settings.save.mutate({ changes: { origins: ["*.example.com"] } })).faults.origins).toContain(
      "wildcard",
    );
    await settings.save.mutate({ changes: { origins: ["WWW.Example.com/about", "localhost:4000"] } });
    expect(app.site.current.config.origins).toEqual(["https://www.example.com", "http://localhost:4000"]);
  });

  test("each fault is given by its field, and nothing is saved", async () => {
    const prompts = [{ audience: "Recruiter", questions: ["Email me at sam@recruiter.example"] }];
    const changes = { greeting: "Hello.", "owner.name": "", "owner.email": "ada", origins: ["my site"], prompts };
    const { faults } = await settings.save.mutate({ changes });
    expect(faults).toEqual({
      "owner.name": "This must not be empty.",
      "owner.email": '"ada" must be an email address.',
      origins: expect.stringContaining('"my site" must be a full address'),
      prompts: expect.stringContaining("counts as a lead"),
    });
    expect(app.site.current.config.greeting).toBeUndefined();
  });

  test("a setting that was changed by hand meanwhile is not overwritten", async () => {
    await writeFile(
      join(siteDir, "pats.config.json"),
      JSON.stringify({ owner: OWNER, origins: ["https://*.old.example"], greeting: "By hand." }),
    );
    const { faults } = await settings.save.mutate({ changes: { greeting: "Typed." }, seen: { greeting: "" } });
    expect(faults.greeting).toContain("changed elsewhere");
    expect(app.site.current.config.greeting).toBe("By hand.");
  });

  test("proxies and the body limit need no restart", async () => {
    const json = JSON.parse(app.site.read("pats.config.json").text ?? "");
    const text = JSON.stringify({ ...json, limits: { bodyBytes: 300 }, trustedProxies: ["192.0.2.0/24"] });
    const owner = await signInThroughProxy({ "x-forwarded-for": "203.0.113.7" });
    expect((await owner.admin.install.get.query()).address).toBe("203.0.113.7");
    await app.site.save([{ path: "pats.config.json", text }], "Changed settings");
    expect((await owner.admin.install.get.query()).address).toBe("127.0.0.1");
    await refused(pats.ask("Why? ".repeat(100)), "too-long");
  });

  test("a host's own header names the visitor", async () => {
    await settings.save.mutate({ changes: { trustedProxies: [] } });
    await app.environment.save({ PATS_ADDRESS_HEADER: "CF-Connecting-IP" });
    const owner = await signInThroughProxy({
      "x-forwarded-for": "203.0.113.7, 198.51.100.1",
      "cf-connecting-ip": "203.0.113.7",
    });
    expect((await owner.admin.install.get.query()).address).toBe("203.0.113.7");
  });
});

describe("keys", () => {
  const service = "openai";
  const file = join(siteDir, ".env");
  const KEY = "sk-it's#secret";

  test("go to .env alone, are used at once and tested with the exam", async () => {
    await writeFile(file, "# Mine\r\nexport pats_openai_api_key=old\r\nOTHER=kept\r\n");
    const values = { ...vendors.envOf.openai, PATS_OPENAI_API_KEY: ` ${KEY} ` };
    expect(await settings.saveKeys.mutate({ service, values })).toEqual({ faults: {} });
    expect(await readFile(file, "utf8")).toMatch(/^# Mine\r\nOTHER=kept\r\n/);
    expect((await stat(file)).mode & 0o077).toBe(0);
    expect(await settings.testService.mutate({ service })).toMatchObject({
      status: "ok",
      summary: expect.stringContaining("Passed"),
    });
    expect(vendors.openai.examCalls[0]?.headers.authorization).toBe(`Bearer ${KEY}`);

    const stored = [await app.db.prisma.siteEdit.findMany(), await app.db.prisma.setting.findMany()];
    expect(JSON.stringify([await settings.services.query(), stored, pats.logs])).not.toMatch(/#secret|from-the-host/);
  });

  test("a rejected one fails its test, though the model has passed before", async () => {
    vendors.openai.exam = { status: 401 };
    await settings.saveKeys.mutate({ service, values: { PATS_OPENAI_API_KEY: "wrong" } });
    expect(await settings.testService.mutate({ service })).toMatchObject({
      status: "fail",
      summary: expect.stringContaining("Key rejected"),
    });
  });

  test.for([
    ["openai", { PATS_OPENAI_BASE_URL: "http://127.0.0.1:9/v1" }, "Enter it again"],
    ["openai", { PATS_OPENAI_API_KEY: "a\nDATABASE_URL=b" }, "cannot be saved"],
    ["openai", { PATS_OPENAI_API_KEY: "two words" }, "no spaces"],
    ["Postmark", { PATS_POSTMARK_TOKEN: "other" }, "on your host"],
  ] as const)("%s does not take %j", async ([service, values, fault]) => {
    const before = await readFile(file, "utf8");
    expect(Object.values((await settings.saveKeys.mutate({ service, values })).faults).join()).toContain(fault);
    expect(await readFile(file, "utf8")).toBe(before);
  });

  test("are not in the backup that the owner downloads, which holds the notes", async () => {
    expect((await fetch(pats.url + BACKUP_PATH)).status).toBe(401);
    const signedIn = await fetch(`${pats.url}/trpc/auth.signIn`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ password: PASSWORD }),
    });
    const cookie = signedIn.headers
      .getSetCookie()
      .map((each) => each.split(";")[0])
      .join("; ");
    const backup = gunzipSync(
      await (await fetch(pats.url + BACKUP_PATH, { headers: { cookie } })).arrayBuffer(),
    ).toString();
    expect(backup).toContain("I bake cakes.");
    expect(backup).not.toMatch(/#secret|from-the-host/);
  });

  test("can be removed", async () => {
    await settings.saveKeys.mutate({ service, values: { PATS_OPENAI_API_KEY: "", PATS_OPENAI_BASE_URL: "" } });
    expect(app.providers).toEqual([]);
  });
});
