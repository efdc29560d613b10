import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startFakeVendors, verdict } from "../apps/api/test/fake-vendors.ts";
import { startConsole } from "../apps/api/test/owner.ts";
import { examsDone } from "../apps/api/test/with-models.ts";
import { axeViolations, describeInBrowser } from "./browser.ts";
import { follow, openConsole, press, see } from "./console.ts";

async function startVendors() {
  const vendors = await startFakeVendors();
  onTestFinished(vendors.close);
  return vendors;
}

describeInBrowser("what the console warns of", () => {
  test("a broken edit is named while the rest of the notes stay, and a withheld passage has its reason", async () => {
    const server = await startConsole({ files: { "extra.md": "# Contact\n\nCall me on +44 20 7946 0958.\n" } });
    await writeFile(join(server.siteDir, "knowledge", "profile.md"), "");
    await server.app.site.refresh();

    const page = await openConsole(server, "/notes?file=projects.md");
    expect(await page.getByRole("alert").innerText()).toMatch(/Your site needs mending.*profile\.md/s);
    await see(page, "I built the route planner");
    expect(await axeViolations(page)).toEqual([]);
    await press(page, "Withheld (1)");
    await see(page, "extra.md, line 3");
    await see(page, "phone number");
  });

  test("a rejected key is put in plain words", async () => {
    const vendors = await startVendors();
    Object.assign(vendors.anthropic, { script: { status: 401 }, exam: { status: 401 } });
    const server = await startConsole({ env: vendors.envOf.anthropic });
    await server.ask("Where is she based?");
    await see(await openConsole(server), /Anthropic is failing: key rejected/i);
  });

  test("a model that failed the reviewer's exam is announced", async () => {
    const vendors = await startVendors();
    vendors.openai.exam = verdict(true);
    const server = await startConsole({ env: vendors.env });
    await examsDone(server);
    const page = await openConsole(server);
    await see(page, /gpt.* failed the reviewer's exam/);
    expect(await page.getByRole("link", { name: "Go to keys" }).count()).toBe(1);
  });

  test("a spent budget is announced", async () => {
    const server = await startConsole({ env: (await startVendors()).env, config: { dailyBudgetUsd: 0.000001 } });
    await server.ask("Where is she based?");
    const page = await openConsole(server);
    await see(page, "Today's budget is spent");
    expect(await axeViolations(page)).toEqual([]);
  });

  test("an ignored forwarded header leads to the install page, with its snippet and its sites", async () => {
    const server = await startConsole({
      config: { origins: ["https://ada.example", "https://blog.example"], trustedProxies: ["192.0.2.1"] },
    });
    for (const origin of ["https://ada.example", "https://other.example"]) {
      await fetch(`${server.url}/trpc/chat.profile`, { headers: { origin } });
    }
    const page = await openConsole(server, "", {
      extraHTTPHeaders: { "x-forwarded-for": "203.0.113.7" },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await see(page, "All visitors share one rate limit");
    await follow(page, "See how to fix it");
    await see(page, "trusted proxies in Settings");
    expect(await page.locator(".row:has(.badge) :is(strong, .badge)").allInnerTexts()).toEqual([
      ...["https://ada.example", "Seen", "https://blog.example", "Not seen yet"],
      ...["https://other.example", "Refused"],
    ]);

    await press(page, "Copy snippet");
    await see(page, "Copied.");
    expect(await page.evaluate("navigator.clipboard.readText()")).toContain(`<script src="${server.url}/widget.js"`);
  });
});
