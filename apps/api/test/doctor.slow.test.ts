import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import type { Check } from "../src/features/doctor/check.ts";
import { checkMail } from "../src/features/doctor/check-mail.ts";
import { examine } from "../src/features/doctor/examine.ts";
import { formatCheck, formatTotals } from "../src/features/doctor/report.ts";
import { readEnvironment } from "../src/platform/environment.ts";
import { POSTGRES_URL, prepareTestDatabase } from "./database.ts";
import { startFakePostmark } from "./fake-postmark.ts";
import { type Script, startFakeVendors, verdict } from "./fake-vendors.ts";
import { startTestServer } from "./fixture.ts";
import { OWNER, type SiteOptions, writeTestSite } from "./test-site.ts";

// Only a site's .env may configure these tests.
beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/^(PATS_|DATABASE_URL)/.test(name)) vi.stubEnv(name, "");
});

async function checksOf(siteDir: string, env: Record<string, string | undefined> = {}) {
  await writeFile(
    join(siteDir, ".env"),
    Object.entries(env).map(([name, value = ""]) => `${name}=${value}\n`),
  );
  const checks: Record<string, Check> = {};
  for await (const check of examine(siteDir)) checks[check.name] = check;
  return checks;
}

async function doctor({ env, ...site }: SiteOptions & { env?: Record<string, string> } = {}) {
  const siteDir = await writeTestSite(site);
  const database = await prepareTestDatabase(siteDir);
  onTestFinished(async () => {
    await database.drop();
    await rm(siteDir, { recursive: true, force: true });
  });
  return checksOf(siteDir, { DATABASE_URL: database.url, ...env });
}

async function fakeVendors() {
  const vendors = await startFakeVendors();
  onTestFinished(vendors.close);
  return vendors;
}

const faultsIn = (checks: Record<string, Check>) =>
  Object.keys(checks).filter((name) => checks[name]?.status === "fail");

test("a site that is ready passes, with a real prompt and the exam for each model, and no email", async () => {
  const [vendors, postmark] = [await fakeVendors(), await startFakePostmark()];
  const config = {
    owner: { ...OWNER, email: "ada@quill.test" },
    publicUrl: "https://chat.quill.test",
    origins: ["https://quill.test"],
    trustedProxies: ["loopback"],
    prompts: [{ audience: "Recruiter", questions: ["What is Ada looking for?"] }],
  };
  const { Questions: _, ...checks } = await doctor({ config, env: { ...vendors.env, ...postmark.env } });

  expect(Object.values(checks).map(({ name, status }) => `${status} ${name}`)).toEqual(
    ["Config", "Database", "Notes", "Anthropic", "OpenAI", "Mail", "Going live", "Proxy", "Prompts"].map(
      (name) => `ok ${name}`,
    ),
  );
  for (const { calls } of [vendors.anthropic, vendors.openai]) {
    expect(calls).toHaveLength(1);
    expect(JSON.stringify(calls[0]?.body)).toContain("billing migration");
  }
  expect(checks.OpenAI?.details).toEqual([expect.stringContaining("Passed the reviewer's exam")]);
  expect(postmark.requests).toEqual([]);
});

test("a new site has warnings and no faults", async () => {
  const checks = await doctor({
    config: { prompts: [{ audience: "Recruiter", questions: ["Where is Ada based?", "Has Ada flown a helicopter?"] }] },
    files: { "interests.md": "# Interests\n\nI restore old bicycles.\n\nWrite to me at ada@home.example.\n" },
    env: { PATS_ADMIN_PASSWORD: "short" },
  });

  expect(faultsIn(checks)).toEqual([]);
  expect(checks.Proxy).toMatchObject({ status: "warn", summary: expect.stringContaining("trustedProxies") });
  expect(checks.Notes?.status).toBe("warn");
  expect(checks.Notes?.details).toContainEqual(expect.stringContaining("knowledge/interests.md:5"));
  expect(checks.Mail?.status).toBe("warn");
  expect(checks["Going live"]?.details?.join("\n")).toMatch(/reaches nobody.*embed.*public address.*PASSWORD/s);
  expect(checks.Prompts?.details).toEqual(["Has Ada flown a helicopter? (not in the notes)"]);
  expect(checks.Questions?.details).toContainEqual(expect.stringMatching(/^faq\.md +When could Ada start\?$/));
  expect(checks.Questions?.details?.join()).not.toContain("Where is Ada based?");
});

test.for<[string, Script, Check["status"], string]>([
  ["a bad key", { status: 401, body: { error: { message: "key-for-openai is wrong" } } }, "fail", "Key rejected"],
  ["an unknown model", { status: 404 }, "fail", "Model not found"],
  ["no structured output", { text: "Sure! Ada is an engineer." }, "fail", "structured output"],
  ["a rate limit", { status: 429 }, "warn", "Rate limited"],
  ["a limit on tokens", { status: 413 }, "fail", "tokens a minute"],
  ["a hang", "hang", "fail", "deadline"],
])("puts %s plainly", async ([, script, status, words]) => {
  const vendors = await fakeVendors();
  vendors.anthropic.script = vendors.openai.script = script;
  const checks = await doctor({ env: { ...vendors.env, PATS_DEADLINE_MS: script === "hang" ? "50" : "50000" } });

  for (const check of [checks.Anthropic, checks.OpenAI])
    expect(check).toMatchObject({ status, summary: expect.stringContaining(words) });
  expect(JSON.stringify(checks)).not.toContain("key-for-");
});

test.for([3000, 9000])("a server that cuts a prompt of %i more words to 4,096 tokens fails, by name", async (words) => {
  const vendors = await fakeVendors();
  const message = { content: '{"coverage":"none","confidence":1,"sentences":[]}' };
  const usage = { prompt_tokens: 4096, completion_tokens: 9 };
  vendors.openai.script = { raw: JSON.stringify({ choices: [{ finish_reason: "stop", message }], usage }) };
  const files = {
    "diary.md": Array.from({ length: words / 10 }, (_, n) => `On day ${n} I made a pot and sold it.`).join("\n\n"),
  };
  const { OpenAI } = await doctor({ files, env: vendors.envOf.openai });
  expect(OpenAI).toMatchObject({ status: "fail", summary: expect.stringContaining("read only 4096 tokens") });
});

test("a model that fails the exam is a warning, with its marks", async () => {
  const vendors = await fakeVendors();
  vendors.openai.exam = verdict(true);
  const { OpenAI } = await doctor({ env: vendors.envOf.openai });
  expect(OpenAI).toMatchObject({ status: "warn", details: [expect.stringContaining("40 of 40 false drafts")] });
});

test("empty notes are a fault that names the file, and the database and mail are still checked", async () => {
  const vendors = await fakeVendors();
  const checks = await doctor({ files: { "faq.md": "# FAQ\n" }, env: vendors.env });

  expect(faultsIn(checks)).toEqual(["Notes"]);
  expect(checks.Notes?.summary).toContain("faq.md");
  expect(Object.keys(checks)).toEqual(expect.arrayContaining(["Database", "Mail"]));
  expect(vendors.openai.calls).toEqual([]);
});

test("a bad config and a bad .env are reported together", async () => {
  const checks = await doctor({ config: { owner: { name: "Ada" } }, env: { PATS_DEADLINE_MS: "soon" } });
  expect(faultsIn(checks)).toEqual(["Environment", "Config"]);
});

test("a database that cannot be opened is a fault, and the notes are still checked", async () => {
  const siteDir = await writeTestSite();
  onTestFinished(() => rm(siteDir, { recursive: true }));
  await writeFile(join(siteDir, ".pats"), "a file in the folder's place");
  const checks = await checksOf(siteDir);

  expect(faultsIn(checks)).toEqual(["Database"]);
  expect(checks.Notes?.status).toBe("ok");
});

test.skipIf(POSTGRES_URL)("a running server's embedded database is no fault", async () => {
  const { siteDir, ask } = await startTestServer();
  expect((await checksOf(siteDir)).Database).toMatchObject({
    status: "ok",
    summary: expect.stringContaining("running server"),
  });

  // As on a system where commands cannot go through the server.
  await rm(join(siteDir, ".pats", ".s.PGSQL.5432"));
  expect((await checksOf(siteDir)).Database).toMatchObject({
    status: "warn",
    summary: expect.stringContaining("running server"),
  });
  expect((await ask("Where is she based?")).coverage).toBe("full");
});

describe("mail", () => {
  test.for([
    [{ PATS_POSTMARK_TOKEN: "wrong" }, "Live", "fail", "refused the token"],
    [{}, "Sandbox", "warn", "delivers nothing"],
    [{ PATS_MAIL_FROM: "Ada" }, "Live", "fail", "not an email address"],
    [{ PATS_MAIL_FROM: "ada@gmail.com" }, "Live", "warn", "your own domain"],
    [{ PATS_MAIL_FROM: "PATS <bot@quill.test>" }, "Live", "ok", "from bot@quill.test"],
  ] as const)("%j on a %s server", async ([variables, deliveryType, status, words]) => {
    const postmark = Object.assign(await startFakePostmark(), { deliveryType });
    const env = await readEnvironment(import.meta.dirname, { ...postmark.env, ...variables });
    expect(await checkMail(env, OWNER.email)).toMatchObject({ status, summary: expect.stringContaining(words) });
  });
});

test("the report lines up, and counts faults and warnings", () => {
  const check = { name: "Notes", status: "fail", summary: "One\nTwo", details: ["Three"] } as const;
  expect(formatCheck(check).split("\n")).toEqual([
    "FAIL  Notes       One",
    "                  Two",
    "                    Three",
  ]);
  expect(formatTotals([check, { ...check, status: "warn" }, { ...check, status: "warn" }])).toBe(
    "1 fault, 2 warnings.",
  );
  expect(formatTotals([{ ...check, status: "ok" }])).toBe("No faults.");
});

test("settings and notes that were saved where PATS does not look are pointed out", async () => {
  const files = { "CV.docx": "Unread", "photo.png": "Unread", "../.env.example": "PATS_POSTMARK_TOKEN=hush\nPORT=" };
  const checks = await doctor({ files, env: { OPENAI_API_KEY: "hush" } });
  expect(checks.Environment?.details).toEqual([
    ".env sets OPENAI_API_KEY. Rename it PATS_OPENAI_API_KEY.",
    ".env.example sets PATS_POSTMARK_TOKEN. Move that to a file named exactly .env.",
  ]);
  expect(checks.Notes?.details?.filter((line) => line.includes("Only Markdown"))).toEqual([
    expect.stringContaining("knowledge/CV.docx"),
  ]);
});

test("rich text under a Markdown name is refused", async () => {
  const checks = await doctor({ files: { "faq.md": "{\\rtf1\\ansi Private\\par A secret.}" } });
  expect(checks.Notes).toMatchObject({ status: "fail", summary: expect.stringContaining("faq.md is rich text") });
});
