import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { axeViolations, describeInBrowser, openPage } from "./browser.ts";
import { inFirefox } from "./firefox.ts";
import { chatOn, PLANNER, useEmbeddingSite } from "./widget-host.ts";
import { CONTACT, QUOTED, UNAVAILABLE, WORDED } from "./widget-replies.ts";

const typeOf = (text: Locator) =>
  text.first().evaluate((element) => {
    const { fontSize, fontWeight, fontFamily, color } = getComputedStyle(element);
    return { size: Number.parseFloat(fontSize), weight: Number(fontWeight), fontFamily, color };
  });

describeInBrowser("the widget's replies", () => {
  const site = useEmbeddingSite();

  async function show(chat: Awaited<ReturnType<typeof chatOn>>, ...replies: object[]) {
    for (const reply of replies) {
      await chat.replyWith(reply);
      await chat.ask(PLANNER);
    }
    return chat;
  }

  test("a quotation leads with its heading, marks its answer, and opens the rest in place", async () => {
    const { page, button } = await show(await site.openChat(), QUOTED);
    const [quotation, related] = await page.locator(".quotation").all();
    const [heading, cited, context] = await Promise.all(
      [".heading", ".cited", ".context"].map((part) => typeOf(quotation.locator(part))),
    );
    expect(heading.size).toBeGreaterThanOrEqual(cited.size);
    expect(heading.weight).toBeGreaterThan(cited.weight);
    expect([heading.color === cited.color, context.color === cited.color]).toEqual([true, false]);
    expect(await quotation.locator(".marker").count()).toBe(1);
    expect(await quotation.innerText()).toMatch(/Things I have not done\s+Built a mobile app.*List<String>/s);

    await button("Show the whole section").click();
    expect(await quotation.innerText()).toMatch(/Managed people.*mobile app.*Kotlin.*Trained a model/s);
    expect(await related.innerText()).toMatch(/^Related/);
    expect(await related.locator("mark").allInnerTexts()).toEqual(["It cut fuel costs by 12%."]);
  });

  test("the assistant's wording is named, looks unlike the owner's, and opens its sources", async () => {
    const { page, answers } = await show(await site.openChat(), QUOTED, WORDED);
    const [wording, quoted] = [await typeOf(page.locator(".wording")), await typeOf(page.locator(".cited"))];
    expect(wording.fontFamily).not.toBe(quoted.fontFamily);
    const named = await answers.allInnerTexts();
    expect(named.map((text) => text.includes("In my words, from Ada's notes"))).toEqual([false, true]);
    expect(await page.locator(".gap").innerText()).toMatch(/^The notes don't mention RabbitMQ\.\s+That's not in/);
    await answers.last().getByRole("button", { name: "Source 2" }).first().click();
    expect(await page.locator(".source").innerText()).toContain("I am a backend engineer at Fernway.");

    const strandedAt = await page
      .locator(".cited")
      .last()
      .evaluate((line) =>
        Array.from({ length: 200 }, (_, step) => 150 + step).filter((width) => {
          line.style.width = `${width}px`;
          const left = line.querySelector(".marker")?.getBoundingClientRect().left ?? 0;
          return left - line.getBoundingClientRect().left < 10;
        }),
      );
    expect(strandedAt).toEqual([]);
  });

  test("Try again asks anew, and its answer takes the failure's place", async () => {
    const { page, button, answers, asks } = await show(await site.openChat(), UNAVAILABLE);
    await button("Try again").click();
    await page.locator("blockquote").first().waitFor();
    const [first, second] = asks();
    expect([second.question, second.requestId === first.requestId, await answers.count()]).toEqual([PLANNER, false, 1]);
  });

  test("copies a reply with its sources, if it has any, and without its joke", async () => {
    const { page, answers } = await show(await site.openChat(), WORDED, CONTACT);
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => void Object.assign(window, { copied: text });
    });
    const copy = async (answer: Locator) => {
      await answer.getByRole("button", { name: "Copy" }).click();
      await answer.getByRole("button", { name: "Copied" }).waitFor();
      return page.evaluate(() => Reflect.get(window, "copied"));
    };
    const sourced = await copy(answers.first());
    expect(sourced).toContain(`Question about Ada Quill: “${PLANNER}”`);
    expect(sourced).toContain("[1] Projects › Route planner\nI built the route planner in Go.");
    expect(sourced).toContain(`${site.pats.url}/evidence/`);
    expect(sourced).not.toContain("vans");
    const plain = await copy(answers.last());
    expect(plain).toContain("Resume: https://example.com/resume");
    expect(plain).not.toContain("Sources");
  });

  test.each(inFirefox ? ["light"] : ["light", "dark"])(
    "no kind of reply has axe violations in %s",
    async (colorScheme) => {
      const chat = await site.visit({ colorScheme });
      const violations = () => axeViolations(chat.page, "pats-chat");
      expect(await violations()).toEqual([]);
      await chat.open();
      expect(await violations()).toEqual([]);
      await chat.page.setViewportSize({ width: 1000, height: 1100 });
      await chat.button("Wide view").click();
      await show(chat, QUOTED);
      await chat.button("Source 1").click();
      expect(await violations()).toEqual([]);
      await show(chat, UNAVAILABLE, WORDED, CONTACT);
      expect(await violations()).toEqual([]);
    },
  );

  test.skipIf(inFirefox)("the full-page chat prints whole, on as many pages as it needs", async () => {
    const chat = await chatOn(await openPage());
    const { page } = chat;
    await page.goto(`${site.pats.url}/chat`);
    await show(chat, QUOTED, WORDED, QUOTED, WORDED);
    await page.emulateMedia({ media: "print" });
    const hidden = await page.locator(".transcript").evaluate((all) => all.scrollHeight - all.clientHeight);
    expect([hidden, await chat.field.isVisible()]).toEqual([0, false]);
    expect(await chat.answers.last().innerText()).toContain("[2] Profile: “I am a backend engineer at Fernway.”");
    const pages = (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g);
    expect(pages?.length).toBeGreaterThan(1);
  });
});
