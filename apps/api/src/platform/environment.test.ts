import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { readEnvironment } from "./environment.ts";

async function read(text: string | Buffer, variables = {}) {
  const siteDir = await mkdtemp(join(tmpdir(), "pats-env-"));
  onTestFinished(() => rm(siteDir, { recursive: true }));
  await writeFile(join(siteDir, ".env"), text);
  return readEnvironment(siteDir, variables);
}

describe("readEnvironment", () => {
  it("reads a file as Windows saves it, under the process's own variables", async () => {
    const text =
      "\uFEFFport = 8080 # mine\r\n\r\nPATS_MAIL_FROM=\r\nexport PATS_ADMIN_PASSWORD='a#b c'\r\nHOST=a\r\nOTHER=x#y";
    expect(await read(text, { HOST: "0.0.0.0", PORT: "", OPENAI_API_KEY: "unprefixed" })).toEqual({
      ...(await read("")),
      PORT: 8080,
      PATS_ADMIN_PASSWORD: "a#b c",
      HOST: "0.0.0.0",
    });
  });

  it.each([
    ["PATS_ADMIN_PASSWORD=hush#more", "Put the value in single quotes"],
    ["PATS_ADMIN_PASSWORD=“hush”", "curly quotes"],
    ['PATS_ADMIN_PASSWORD="hush', "does not close"],
    ["PATS_ADMIN_PASSWORD hush", "NAME=value"],
    ["\nPATS_OPENAI_KEY=hush", ".env:2: PATS_OPENAI_KEY is not a setting"],
    ["PORT=hush", "PORT: must be a whole number"],
    [Buffer.from("\uFEFFPORT=1", "utf16le"), "Save it as UTF-8"],
  ])("refuses %j without repeating the value", async (text, message) => {
    const error = await read(text).catch(String);
    expect(error).toContain(message);
    expect(error).not.toContain("hush");
  });
});
