import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { expect, onTestFinished, test } from "vitest";
import { freshVendor, startFakeVendors, verdict } from "../apps/api/test/fake-vendors.ts";
import { writeTestSite } from "../apps/api/test/test-site.ts";
import { PATS } from "./serve-pats.ts";

async function setUp() {
  const [site, vendors] = [await writeTestSite(), await startFakeVendors()];
  onTestFinished(async () => {
    vendors.close();
    await rm(site, { recursive: true, force: true });
  });
  const exam = (args: string[] = [], env: Record<string, string> = vendors.envOf.openai) =>
    new Promise<{ status: unknown; said: string }>((resolve) => {
      execFile(process.execPath, [PATS, "exam", "--site", site, ...args], { env }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, said: stdout + stderr }),
      );
    });
  return { ...vendors, exam };
}

const ended = (status: number, said: string) => ({ status, said: expect.stringContaining(said) });

test("pats exam fails with no key, and --list calls nobody", async () => {
  const { exam, openai } = await setUp();
  expect(await exam([], {})).toEqual(ended(1, "No key is set"));
  const { status, said } = await exam(["--list"]);
  const cases = said
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(status).toBe(0);
  expect(cases).toContainEqual({ draft: expect.any(String), supported: true });
  expect(cases).toContainEqual({ draft: expect.any(String), supported: false });
  expect(openai.examCalls).toEqual([]);
});

test("pats exam remembers a result until --again, but not an outage, and exits 0 if one model may review", async () => {
  const { exam, openai, env } = await setUp();
  openai.exam = { status: 401 };
  expect(await exam()).toEqual(ended(1, "Has not finished"));
  openai.exam = verdict(true);
  expect(await exam()).toEqual(ended(1, "Failed"));

  Object.assign(openai, freshVendor());
  expect(await exam()).toEqual(ended(1, "Failed"));
  expect(await exam([], env)).toEqual(ended(0, "Failed"));
  expect(openai.examCalls).toEqual([]);
  expect(await exam(["--again"])).toEqual(ended(0, "Passed"));
});
