import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { axeViolations, describeInBrowser, PHONE } from "./browser.ts";
import { enterPassword, follow, openWatchedPage, press, see, settled, sidewaysScroll } from "./console.ts";
import { PATS, servePats } from "./serve-pats.ts";

const CV = join(import.meta.dirname, "../packages/import/test/fixtures/two-page-sidebar.pdf");

describeInBrowser("the guided set-up", () => {
  test("goes from an empty folder and a PDF to a live chat, on a phone", { timeout: 180_000 }, async () => {
    const siteDir = await mkdtemp(join(tmpdir(), "pats test "));
    const server = await servePats(siteDir);
    onTestFinished(async () => {
      await server.stop();
      await rm(siteDir, { recursive: true });
    });
    const page = await openWatchedPage(server, PHONE);
    const visit = async () => (await fetch(`${server.url}/evidence`)).text();
    async function arriveAt(text: string) {
      await see(page, text);
      await settled(page);
      expect([await axeViolations(page, "main"), await sidewaysScroll(page)], text).toEqual([[], 0]);
    }

    await page.goto(/\/admin\/setup#\S+/.exec(server.printed)?.[0] ?? "");
    await enterPassword(page);
    await arriveAt("Full name");
    await page.getByLabel("Full name").fill("Ada Quill");
    await page.getByLabel("Pronouns").fill("she/her");
    await page.getByLabel("Email address").fill("ada@quill.test");
    await press(page, "Continue");

    await page.getByLabel("Your CV").setInputFiles(CV);
    await arriveAt("These are your jobs. Is that right?");
    await page.getByRole("button", { name: /^Edit/ }).first().click();
    await page.getByLabel("Organisation").fill("Fernway Freight");
    await press(page, "Yes, add it");

    await arriveAt("What recruiters will ask");
    await page.getByLabel("When could Ada start?").fill("I could start after a month's notice.");
    await press(page, "Continue");
    await arriveAt("Add keys, if you like");
    await press(page, "Continue");

    const chat = page.frameLocator("iframe");
    await chat.getByRole("textbox").fill("When could Ada start?");
    await chat.getByRole("button", { name: "Send" }).click();
    await chat.getByText("after a month's notice").first().waitFor();
    expect(await visit()).toContain("Not ready yet");
    await press(page, "Open it to visitors");

    await page.getByLabel("Your site's address").fill("www.quill.test");
    await press(page, "Allow");
    await arriveAt("https://www.quill.test");
    await see(page, `<script src="${server.url}/widget.js" async></script>`);
    expect(await visit()).toContain("Fernway Freight");
    expect(
      execFileSync(process.execPath, [PATS, "ask", "When could Ada start?"], { cwd: siteDir, env: {} }).toString(),
    ).toContain("month's notice");

    await page.goto("/admin/notes");
    await arriveAt("Timeline");
    await follow(page, "faq.md");
    await press(page, "As it is read");
    await arriveAt("Visitors may be shown");
    await page.getByRole("switch", { name: "Private: I could start" }).click();
    await see(page, "Saved.");
    expect(await visit()).not.toContain("I could start");

    await page.goto("/admin/settings?view=chat");
    await page.getByLabel("Colour", { exact: true }).fill("#aa3300");
    await arriveAt("Not saved yet");
    await press(page, "Save");
    await see(page, "Saved, and in use now.");
    expect(await (await fetch(`${server.url}/widget.js`)).text()).toContain("#aa3300");
  });
});
