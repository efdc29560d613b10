import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { startConsole } from "../apps/api/test/owner.ts";
import { seed } from "../apps/api/test/seed.ts";
import { axeViolations, describeInBrowser, PHONE } from "./browser.ts";
import { follow, openConsole, press, see, settled, sidewaysScroll } from "./console.ts";

const LISTS = ["/gaps", "/leads", "/conversations"];
const VIEWS = [
  "",
  ...LISTS,
  "/gaps?view=starters",
  "/notes",
  "/notes?view=withheld",
  "/gates",
  "/gates/drafts",
  "/install",
  "/nowhere",
];
const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };

async function faultsOf(page: Page) {
  await settled(page);
  const scroll = await sidewaysScroll(page);
  const faults = [...(await axeViolations(page)), ...(scroll > 0 ? [`scrolls ${scroll}px sideways`] : [])];
  return faults.map((fault) => `${page.url()} ${fault}`);
}

async function faultsIn(page: Page, views: string[], open?: string) {
  const faults: string[] = [];
  for (const view of views) {
    await page.goto(`/admin${view}`);
    if (open) {
      await page.locator(open).first().click();
      await page.locator(".page-bar").waitFor();
    }
    faults.push(...(await faultsOf(page)));
  }
  return faults;
}

describeInBrowser("every view of the console", () => {
  test.each([
    ["a desktop", {}],
    ["a narrow phone in the dark", { ...NARROW, colorScheme: "dark" as const }],
  ])("passes axe and fits %s", { timeout: 240_000 }, async (_screen, options) => {
    const server = await startConsole({ files: { "extra.md": "# Contact\n\nCall me on +44 20 7946 0958.\n" } });
    await seed(server.app.db, { turns: 300, now: server.app.now() });
    const page = await openConsole(server, "", options);
    expect([...(await faultsIn(page, VIEWS)), ...(await faultsIn(page, LISTS, ".row-link"))]).toEqual([]);

    await press(page, "Delete");
    await page.getByRole("alertdialog").waitFor();
    expect(await axeViolations(page, "[role=alertdialog]")).toEqual([]);
  });

  test("passes axe when there is nothing to show", { timeout: 240_000 }, async () => {
    const page = await openConsole(await startConsole(), "", PHONE);
    expect(await faultsIn(page, ["", ...LISTS, "/gates", "/gates/drafts", "/install", "/leads/mistyped"])).toEqual([]);
  });

  test("is within reach of a phone's tab bar", async () => {
    const page = await openConsole(await startConsole(), "", PHONE);
    await press(page, "More");
    await follow(page, "Install");
    await page.getByRole("heading", { name: "Install" }).waitFor();
    expect(await page.getByRole("link", { name: "Gates" }).isVisible()).toBe(false);
  });

  test("shows a visitor's HTML, and a word too long for the screen, as text", { timeout: 240_000 }, async () => {
    const server = await startConsole();
    const html = '<img src=x onerror="alert(1)"><marquee>Haskell</marquee>';
    await server.ask(`Has she used ${html} or ${"W".repeat(90)}? Write to ${"d".repeat(50)}@example.org`);
    const page = await openConsole(server, "", NARROW);

    async function check() {
      await see(page, "<marquee>Haskell</marquee>");
      expect(await page.locator("main img, marquee").count()).toBe(0);
      expect(await faultsOf(page)).toEqual([]);
    }
    await check();
    for (const list of LISTS) {
      await page.goto(`/admin${list}`);
      await check();
      await page.locator(".row-link").click();
      await page.locator(".page-bar").waitFor();
      await check();
    }
  });

  test("says when it could not load, and loads on a second try", async () => {
    const page = await openConsole(await startConsole());
    await page.route("**/admin.conversations.list*", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }));
    await follow(page, "Conversations");
    await see(page, "The server could not be reached.");
    expect(await faultsOf(page)).toEqual([]);
    await page.unrouteAll();
    await press(page, "Try again");
    await see(page, "No conversations yet");
  });
});
