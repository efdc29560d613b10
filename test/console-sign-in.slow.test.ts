import { expect, test } from "vitest";
import { startTestServer } from "../apps/api/test/fixture.ts";
import { startConsole } from "../apps/api/test/owner.ts";
import { axeViolations, describeInBrowser } from "./browser.ts";
import { enterPassword, openWatchedPage, press, see } from "./console.ts";

describeInBrowser("signing in to the console", () => {
  test("the printed link sets the first password, once", async () => {
    const server = await startTestServer();
    const page = await openWatchedPage(server);
    await page.goto("/admin");
    await see(page, "This console is not set up yet");
    expect(await page.getByLabel("Password", { exact: true }).count()).toBe(0);

    await page.goto("/admin/setup#expired");
    await enterPassword(page, "a long first password");
    await see(page, "This link has been used or has expired.");
    await page.goto(server.setUpPath ?? "");
    await page.getByRole("alert").waitFor({ state: "detached" });
    await see(page, "Choose a password");
    expect(await axeViolations(page)).toEqual([]);
    await enterPassword(page, "a long first password");
    await page.getByRole("heading", { name: "Overview" }).waitFor();
    expect(page.url()).not.toContain("#");

    const stranger = await openWatchedPage(server);
    await stranger.goto(server.setUpPath ?? "");
    await stranger.getByRole("heading", { name: "Sign in" }).waitFor();
  });

  test("a link leads through sign-in to its own page, and signing out closes it again", async () => {
    const page = await openWatchedPage(await startConsole());
    await page.goto("/admin/leads?view=closed");
    await enterPassword(page, "not the password");
    expect(await page.getByRole("alert").innerText()).toMatch(/password/i);
    expect(await axeViolations(page)).toEqual([]);

    await enterPassword(page);
    await see(page, "No closed leads");

    await press(page, "Sign out");
    await see(page, "This console is for the site's owner.");
    await page.reload();
    await page.getByRole("heading", { name: "Sign in" }).waitFor();
  });
});
