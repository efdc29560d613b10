import { spawnSync } from "node:child_process";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { prepareTestDatabase } from "../apps/api/test/database.ts";
import { startFakeVendors } from "../apps/api/test/fake-vendors.ts";
import { post } from "../apps/api/test/http.ts";
import { REFUSAL, writeTestSite } from "../apps/api/test/test-site.ts";
import { PATS, servePats } from "./serve-pats.ts";

function pats(args: string[], { input = "", env = {} } = {}) {
  return spawnSync(process.execPath, [PATS, ...args], { input, env, encoding: "utf8", timeout: 50_000 });
}

async function newSite() {
  const site = await writeTestSite();
  onTestFinished(() => rm(site, { recursive: true, force: true }));
  return site;
}

test("pats check gives a line for each line, and succeeds whatever the verdicts", () => {
  const evidence = [{ id: "p1", heading: "", text: "I cook.\u2028I bake." }];
  const candidate = { coverage: "full", confidence: 1, sentences: [{ text: null, evidence: ["p1"] }] };
  const { status, stdout } = pats(["check"], {
    input: `{oops\r\n\r\n${JSON.stringify({ id: "a", evidence, candidate })}`,
  });
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: null, admitted: false, failures: [{ gate: "schema" }] },
    { id: "a", admitted: true, sentences: [{ as: "quoted", shown: [evidence[0]?.text] }] },
  ]);
});

describe("pats ask", () => {
  test("prints the answer and its sources", async () => {
    const { status, stdout } = pats(["ask", "Where is she based?", "--site", await newSite()]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/Leeds.*\n\[1\] .*: \/evidence\//s);
  });

  test("with --json answers a line for each line, however it was saved", async () => {
    const input = `\ufeffHas she flown a plane?\r\n\r\n${"a".repeat(10_001)}\r\nMail me\u2028at sam@recruiter.example`;
    const { status, stdout } = pats(["ask", "--json", "--humor", "0", "--site", await newSite()], { input });
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { response: { answer: REFUSAL, coverage: "none", citations: [] }, lead: false },
      { error: "The question is over the limit of 10000 characters." },
      { response: expect.objectContaining({ coverage: "smalltalk" }), lead: true },
    ]);
    expect(status).toBe(1);
  });

  test.for(["Mail me at sam@recruiter.example", "Where is she based? I'm on sam@recruiter.example"])(
    "does not claim to have saved the details in %j",
    async (question) => {
      const { stdout, stderr } = pats(["ask", question, "--site", await newSite()]);
      expect(stdout).toMatch(/Leeds|Email: ada@example\.com/);
      expect(stdout).not.toContain("saved");
      expect(stderr).toContain("would be saved as a lead");
    },
  );

  test("has no honesty option, and names the stops of the others", () => {
    expect(pats(["ask", "Hello", "--honesty", "50"]).stderr).toContain("unknown option '--honesty'");
    expect(pats(["ask", "Hello", "--humor", "30"]).stderr).toContain("Choose 0, 25, 50, 75 or 100.");
  });
});

describe.for(["build", "serve", "ask"])("pats %s stops with the file and no stack trace", (command) => {
  test.for([
    ["knowledge/faq.md", undefined],
    ["knowledge/profile.md", "\n"],
    ["pats.config.json", "{"],
    ["pats.config.json", '{"owner": {"name": "Ada"}}'],
  ])("for %s as %j", async ([file, text]) => {
    const site = await newSite();
    await (text === undefined ? rm(join(site, file)) : writeFile(join(site, file), text));
    const { status, stderr } = pats([command, "--site", site], { input: "Hello", env: { PORT: "0" } });
    expect(status).toBe(1);
    expect(stderr).toContain(file.replace("knowledge/", ""));
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test("pats serve says where to click, names a port in use, and finishes a turn in flight on SIGTERM", async () => {
  const [site, other] = [await newSite(), await newSite()];
  const databases = [await prepareTestDatabase(site), await prepareTestDatabase(other)];
  const vendors = await startFakeVendors();
  const server = await servePats(site, { ...vendors.envOf.openai, DATABASE_URL: databases[0].url });
  onTestFinished(async () => {
    await server.stop();
    vendors.close();
    for (const database of databases) await database.drop();
  });
  expect(server.printed).toContain(`${server.url}/admin/setup#`);
  expect(JSON.parse(await readFile(join(site, "evidence/manifest.json"), "utf8")).passages.length).toBeGreaterThan(0);

  const { port } = new URL(server.url);
  const env = { PORT: "0", DATABASE_URL: databases[1].url };
  const { stderr } = pats(["serve", "--site", other, "--port", port], { env });
  expect(stderr).toMatch(new RegExp(`^Port ${port} is in use.*pats serve --port \\d+`, "s"));

  const { script } = vendors.openai;
  const isClosing = () => fetch(`${server.url}/healthz`).then(({ ok }) => !ok, Boolean);
  vendors.openai.script = async () => {
    server.child.kill("SIGTERM");
    await vi.waitUntil(isClosing, { timeout: 5000 });
    return script;
  };
  const { conversation } = (await post(server, "chat.start", {})).body.result.data;
  const { body } = await post(server, "chat.ask", { conversation, question: "Has she flown a plane?" });
  expect(body.result.data.coverage).toBe("none");
  expect(await server.exited).toEqual([0, null]);
});

test("pats doctor exits with 0 for warnings, and with 1 for a fault", async () => {
  const site = await newSite();
  const database = await prepareTestDatabase(site);
  onTestFinished(database.drop);
  const doctor = () => pats(["doctor", "--site", site], { env: { DATABASE_URL: database.url } });
  expect(doctor()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^ok +Config.*No faults, \d warnings\.\n$/s),
  });

  await writeFile(join(site, "knowledge/faq.md"), "");
  expect(doctor()).toMatchObject({ status: 1, stdout: expect.stringMatching(/FAIL +Notes .*faq\.md/s), stderr: "" });
});
