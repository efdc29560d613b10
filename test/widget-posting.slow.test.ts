import { expect, test } from "vitest";
import { CAREER_NOTES, POSTING } from "../apps/api/test/posting-site.ts";
import { axeViolations, describeInBrowser, openPage, PHONE } from "./browser.ts";
import { useEmbeddingSite } from "./widget-host.ts";

describeInBrowser("a posting in the widget", () => {
  const site = useEmbeddingSite({ files: CAREER_NOTES });

  test("has its verdict on one screen, rows that open to the owner's words, and a brief", async () => {
    const { page, button, ask } = await site.openChat(PHONE);
    const answer = await ask(POSTING);
    const { y = 0, height = 0 } = (await answer.locator(".verdict").boundingBox()) ?? {};
    expect(y).toBeGreaterThan(0);
    expect(y + height).toBeLessThan(PHONE.viewport.height);

    const denial = answer.getByText("Things I have not used");
    expect(await denial.first().isVisible()).toBe(false);
    const row = answer.locator("details", { has: page.locator("summary", { hasText: "Rust" }) });
    await row.locator("summary").click();
    expect(await row.innerText()).toMatch(/Possible caveat.*Skills.*Things I have not used.*Rust/s);
    expect(await axeViolations(page, "pats-chat")).toEqual([]);

    await button("Make a brief to forward").click();
    const url = await page.getByRole("link", { name: "Open the brief" }).getAttribute("href");
    const brief = await openPage(PHONE);
    await brief.goto(url ?? "");
    expect(await brief.locator("main").innerText()).toMatch(/Tallowmere.*3 of 5 requirements.*Fernway.*Kotlin/s);
    expect(await axeViolations(brief)).toEqual([]);
  });
});
