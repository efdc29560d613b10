import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { only, startConsole } from "../apps/api/test/owner.ts";
import { seed } from "../apps/api/test/seed.ts";
import { axeViolations, describeInBrowser } from "./browser.ts";
import { follow, openConsole, press, see } from "./console.ts";

const PATIENTLY = { timeout: 20_000 };
const rowsOf = (page: Page) =>
  page.locator(".row-link").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
const searchOf = (page: Page) => Object.fromEntries(new URL(page.url()).searchParams);

async function startSeeded() {
  const server = await startConsole();
  await seed(server.app.db, { turns: 300, now: server.app.now() });
  return server;
}

describeInBrowser("the console's lists and charts", () => {
  test("a search and a filter are in the URL, and a conversation is deleted only on confirming", async () => {
    const server = await startConsole();
    for (const question of ["Where is she based?", "What did she do in 2021?", "What salary does she want?"]) {
      await server.ask(question);
    }
    const page = await openConsole(server, "/conversations?q=2021&outcome=mistyped");
    const questions = () => page.locator(".row-link").allInnerTexts();
    await expect.poll(questions, PATIENTLY).toEqual(["What did she do in 2021?"]);

    await page.getByRole("searchbox").fill("based");
    await expect.poll(questions, PATIENTLY).toEqual(["Where is she based?"]);
    await follow(page, "Where is she based?");
    await see(page, "I am based in Leeds.");
    await page.locator(".page-bar").getByRole("link", { name: "Conversations" }).click();
    await expect.poll(() => searchOf(page), PATIENTLY).toEqual({ q: "based" });
    await page.getByLabel("Outcome").selectOption("Declined");
    await see(page, "Nothing matches");
    expect(searchOf(page)).toEqual({ q: "based", outcome: "declined" });
    await follow(page, "Clear filters");
    await expect.poll(questions, PATIENTLY).toHaveLength(3);
    expect(await page.getByRole("searchbox").inputValue()).toBe("");

    await follow(page, "What salary");
    await press(page, "Delete");
    await press(page, "Cancel");
    expect((await server.admin.conversations.list.query({})).items).toHaveLength(3);
    await press(page, "Delete");
    const navigation = await page.getByRole("navigation", { name: "Console", includeHidden: true }).elementHandle();
    await press(page, "Delete conversation");
    await see(page, "Conversation deleted.");
    await expect
      .poll(async () => (await questions()).sort(), PATIENTLY)
      .toEqual(["What did she do in 2021?", "Where is she based?"]);
    expect(await navigation?.isVisible(), "the console was taken down and built again").toBe(true);
  });

  test("deleting a lead offers the rest of its visitor, and going back shows nothing of them", async () => {
    const server = await startConsole();
    const ask = await server.converse();
    await ask("Has she sailed with Zed Quoggle?");
    await ask("zed@agency.example");
    server.advance(60_000);
    await server.ask("zed@agency.example");
    await server.admin.gaps.markBoundary.mutate({ id: only(await server.admin.gaps.list.query({})).id });
    const { id } = only(await server.admin.conversations.list.query({ search: "quoggle" }));
    const page = await openConsole(server, `/leads/${id}`);
    await see(page, "Left details");
    await follow(page, "Conversations");
    await follow(page, "Has she sailed");
    await press(page, "Delete");
    await page.getByLabel("Also erase 1 other conversation").check();
    await page.getByLabel("Also remove your boundary on “Has she sailed with Zed Quoggle?”").check();
    expect(await axeViolations(page, "[role=alertdialog]")).toEqual([]);
    await press(page, "Delete conversation");
    await see(page, "No conversations yet");
    await page.goBack();
    await page.goBack();
    await see(page, "Nothing here");
    expect(await page.content()).not.toMatch(/zed@|quoggle/i);
    expect(server.app.site.state.additions.boundaries).toEqual([]);
  });

  test("a page has a URL of its own, and leads back to the one before", async () => {
    const server = await startSeeded();
    const { items } = await server.admin.conversations.list.query({ limit: 75 });
    const pageOf = (n: number) => items.slice(25 * n, 25 * n + 25).map(({ id }) => `/admin/conversations/${id}`);
    const page = await openConsole(server, "/conversations");
    const expectPage = (n: number) => expect.poll(() => rowsOf(page), PATIENTLY).toEqual(pageOf(n));

    await follow(page, "Next page");
    await expectPage(1);
    await follow(page, "Next page");
    await expectPage(2);
    await page.reload();
    await expectPage(2);
    await follow(page, "Previous page");
    await expectPage(1);
    await follow(page, "Previous page");
    await expectPage(0);
  });

  test("every kind of bar opens its blocked drafts, by keyboard and by mouse", async () => {
    const server = await startSeeded();
    const stats = await server.admin.gates.stats.query({});
    const days = stats.days.filter((day) => day.rejected > 0);
    const page = await openConsole(server, "/gates");
    const bars = page.getByRole("toolbar", { name: "Blocked drafts a day" }).getByRole("link");
    async function expectDrafts(count: number | undefined, search: object) {
      await see(page, "The model wrote");
      expect(searchOf(page)).toEqual({ days: "30", ...search });
      expect(await page.locator(".draft").count()).toBe(count);
      await page.goBack();
    }

    await bars.first().waitFor();
    expect(await bars.count()).toBe(days.length);
    await page.getByRole("button", { name: "By model" }).focus();
    for (const key of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await expectDrafts(days[1]?.rejected, { day: days[1]?.day });

    await press(page, "By model");
    await bars.last().click();
    await expectDrafts(days.at(-1)?.rejected, { day: days.at(-1)?.day });

    await page.getByRole("link", { name: /^Claim boundary: / }).press("Enter");
    await expectDrafts(stats.total.gates["claim-boundary"], { gate: "claim-boundary" });

    await follow(page, /^OpenAI: /);
    const openai = stats.providers.find(({ provider }) => provider === "openai");
    await expectDrafts(Math.min(25, openai?.rejected ?? 0), { provider: "openai" });
  });
});
