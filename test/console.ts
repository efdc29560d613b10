import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { PASSWORD } from "../apps/api/test/owner.ts";
import { openPage } from "./browser.ts";

/** A page on which a script error, a breach of the Content-Security-Policy or a third-party request fails the test. */
export async function openWatchedPage({ url }: { url: string }, options?: BrowserContextOptions) {
  const page = await openPage({ baseURL: url, ...options });
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(() => expect(faults).toEqual([]));
  return page;
}

export async function enterPassword(page: Page, password = PASSWORD) {
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
}

/** Signs in at a path under /admin. */
export async function openConsole(server: { url: string }, path = "", options?: BrowserContextOptions) {
  const page = await openWatchedPage(server, options);
  await page.goto(`/admin${path}`);
  await enterPassword(page);
  await page.getByRole("navigation", { name: "Console" }).waitFor();
  return page;
}

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

export const follow = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).first().click();

export const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Waits until the view has its heading and nothing in it is still loading. */
export const settled = (page: Page) => page.locator("body:has(h1):not(:has([aria-busy=true]))").waitFor();

export const sidewaysScroll = (page: Page) =>
  page.evaluate<number>("document.documentElement.scrollWidth - document.documentElement.clientWidth");
