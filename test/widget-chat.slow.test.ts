import { expect, test } from "vitest";
import { REFUSAL } from "../apps/api/test/test-site.ts";
import { axeViolations, describeInBrowser, openPage, PHONE } from "./browser.ts";
import { inFirefox } from "./firefox.ts";
import { chatOn, fill, PLANNER, useEmbeddingSite } from "./widget-host.ts";

const POSTING = `Senior Backend Engineer

About the role
We are hiring a backend engineer to join our platform team, which looks after routing and billing for a fleet of vans.

Requirements
- Experience with Go and TypeScript
- Experience of a billing migration
- A forklift licence
- Fluent <img src=x onerror=alert(1)> Portuguese

Benefits
- 28 days of holiday`;

describeInBrowser("the chat", () => {
  const site = useEmbeddingSite({
    config: {
      owner: {
        name: "Ada Quill",
        pronouns: "she/her",
        email: "ada@example.com",
        links: [{ label: "Code", url: "https://example.com/ada" }],
      },
    },
    files: {
      "interests.md": "# Interests\n\nI restore old bicycles and blog with `<img src=x onerror=alert(1)>` tags [1].\n",
    },
  });

  test("answers a suggested prompt, and a marker opens the passage and its links", async () => {
    const { page, button, answers, errors } = await site.openChat();
    await page.getByRole("radio", { name: "Engineer" }).check();
    await button(PLANNER).click();
    expect(await answers.locator("blockquote").first().innerText()).toContain("I built the route planner in Go.");

    await button("Source 1").first().click();
    expect(await answers.locator(".source").innerText()).toContain("Projects › Route planner");
    expect(await page.getByRole("link", { name: "the write-up" }).getAttribute("href")).toBe(
      "https://example.com/planner",
    );
    const evidence = await page.getByRole("link", { name: "Open in the notes" }).getAttribute("href");
    expect(await (await fetch(evidence ?? "")).text()).toContain("I built the route planner in Go.");
    expect(await page.locator(".notice").innerText()).toBe("Ada can read this conversation.");
    expect(errors).toEqual([]);
  });

  test("keeps suggestions and postings within reach, and offers next questions that the notes answer", async () => {
    const { page, ask, button, answers, field, asks, requests } = await site.openChat();
    await ask(PLANNER);
    const next = page.getByRole("navigation", { name: "Questions to ask next" }).getByRole("button").first();
    const offered = await next.innerText();
    await next.click();
    await answers.nth(1).locator(".marker").first().waitFor();
    expect(await answers.nth(1).locator(".gap").count()).toBe(0);

    await button("Suggestions").click();
    await page.locator(".drawer").getByRole("button", { name: "What is Ada looking for?" }).click();
    await answers.nth(2).waitFor();
    expect(asks().map(({ question }) => question)).toEqual([PLANNER, offered, "What is Ada looking for?"]);
    expect(requests.join()).not.toContain(asks()[0].conversation);
    await button("Paste a job description").click();
    expect(await field.getAttribute("placeholder")).toContain("job description");
  });

  test("tells the owner of an unhelpful reply, and passes on an address from the contact card", async () => {
    const { page, ask, button, answers, open } = await site.openChat();
    const { prisma } = site.pats.app.db;
    await ask(PLANNER);
    await button("Not helpful").click();
    await button("Noted for Ada").waitFor();
    expect(await prisma.turn.findMany({ where: { unhelpful: true } })).toMatchObject([{ question: PLANNER }]);

    await ask("How do I contact Ada?");
    await fill(page.getByLabel("Your email, for Ada"), "Sam.Reed@agency.example.org");
    await button("Pass it on").click();
    await answers.nth(2).waitFor();
    expect(JSON.stringify(await prisma.lead.findMany())).toContain("Sam.Reed@agency.example.org");
    await page.reload();
    await open();
    expect([await button("Noted for Ada").count(), await button("Pass it on").count()]).toEqual([1, 0]);
  });

  test("sets a gap apart, and links the owner's address and links", async () => {
    const { ask } = await site.openChat();
    const gap = (await ask("Does she know Haskell?")).locator(".gap");
    expect(await gap.innerText()).toContain(REFUSAL);
    expect(await gap.getByRole("link").getAttribute("href")).toBe("mailto:ada@example.com");
    const links = (await ask("How do I contact Ada?")).getByRole("link");
    expect(await links.evaluateAll((all) => all.map((link) => link.getAttribute("href")))).toEqual([
      "mailto:ada@example.com",
      "https://example.com/ada",
    ]);
  });

  test("shows HTML in a question or a note as text", async () => {
    const { page, ask, errors } = await site.openChat();
    const question = "<img src=x onerror=alert(1)> <b>bicycles</b>";
    await ask(question);
    expect(await page.locator(".asked").textContent()).toBe(`You: ${question}`);
    const answer = await ask("Does she restore bicycles?");
    expect(await answer.locator(".marker").count()).toBe(1);
    expect(await answer.locator("blockquote").innerText()).toContain("<img src=x onerror=alert(1)> tags [1]");
    expect(await page.locator("pats-chat img").count()).toBe(0);
    expect(errors).toEqual([]);
  });

  test("takes a posting, and shows its requirements back as text", async () => {
    const { page, button, focused, ask } = await site.openChat();
    await button("Paste a job description").click();
    expect(await focused()).toBe("Your question");
    const answer = await ask(POSTING);
    expect(await answer.textContent()).toMatch(/Experience with Go.*forklift/s);
    expect(await page.locator("details.asked p").isVisible()).toBe(false);
    expect(await page.locator("pats-chat img").count()).toBe(0);
    expect(await axeViolations(page, "pats-chat")).toEqual([]);
  });

  test("has a locked honesty dial that no request names, and two dials that are sent and remembered", async () => {
    const chat = await site.openChat();
    const dial = (name: string) => chat.page.getByRole("radiogroup", { name });
    expect(await dial("Honesty").getByRole("radio", { disabled: true }).count()).toBe(5);
    await dial("Honesty").getByRole("radio", { name: "25" }).click({ force: true });
    expect(await dial("Honesty").getByRole("radio", { name: "100" }).isChecked()).toBe(true);
    expect(await dial("Honesty").innerText()).toContain("locked");

    await dial("Humor").getByRole("radio", { name: "max sarcasm" }).check();
    await dial("Conciseness").getByRole("radio", { name: "narrative" }).check();
    await chat.page.reload();
    await chat.open();
    expect(await dial("Humor").innerText()).toContain("max sarcasm");
    await chat.ask(PLANNER);
    expect(chat.asks()).toMatchObject([{ humor: 100, conciseness: 0 }]);
    expect(JSON.stringify(chat.asks())).not.toMatch(/honesty/i);
  });

  test("works by keyboard alone", async () => {
    const { page, focused, answers, dialog, asks, button } = await site.visit();
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("Tab");
    expect(await focused()).toBe("Ask about Ada");
    await press("Enter");
    await page.locator(".greeting").waitFor();
    expect(await focused()).toBe("Your question");

    await press("Shift+Tab", "Shift+Tab", "ArrowLeft");
    expect(await focused()).toBe("0, clinical");
    await press("Tab", "Tab");
    await page.keyboard.type("Hello.");
    await press("Shift+Enter");
    await page.keyboard.type(PLANNER);
    await press("Enter");
    await answers.waitFor();
    expect(asks()).toMatchObject([{ question: `Hello.\n${PLANNER}`, humor: 0 }]);

    await button("Source 1").press("Enter");
    expect(await button("Source 1").getAttribute("aria-expanded")).toBe("true");
    await press("Escape");
    expect([await dialog.isVisible(), await focused()]).toEqual([false, "Ask about Ada"]);
    await press("Space");
    await dialog.waitFor();
    expect([await answers.isVisible(), await focused()]).toEqual([true, "Your question"]);
  });

  test("does not send on the Enter that confirms a composition", async () => {
    const { field, ask, asks } = await site.openChat();
    await fill(field, "にほん");
    await field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
    expect(await field.inputValue()).toBe("にほん");
    await ask(PLANNER);
    expect(asks()).toMatchObject([{ question: PLANNER }]);
  });

  test("fills a phone's screen, and shrinks to what its keyboard leaves", async () => {
    const { page, dialog, field, ask } = await site.openChat(PHONE);
    expect(await dialog.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
    expect(await field.evaluate((element) => getComputedStyle(element).fontSize)).toBe("16px");
    await ask(PLANNER);
    expect(await axeViolations(page, "pats-chat")).toEqual([]);

    await page.evaluate(() => {
      Object.defineProperties(visualViewport, { height: { value: 400 }, offsetTop: { value: 50 } });
      visualViewport?.dispatchEvent(new Event("resize"));
    });
    expect(await dialog.boundingBox()).toEqual({ x: 0, y: 50, width: 390, height: 400 });
    const box = await field.boundingBox();
    expect(box && box.y + box.height).toBeLessThan(450);
  });

  test("leaves the focus alone when the screen changes size", async () => {
    const { page, focused, dialog, launcher } = await site.openChat();
    await page.setViewportSize({ width: 1000, height: 400 });
    await dialog.and(page.locator(":modal")).waitFor();
    expect(await focused()).toBe("Your question");
    await page.keyboard.press("Escape");
    await launcher.blur();
    await page.setViewportSize({ width: 1000, height: 800 });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    expect(await focused()).toBeUndefined();
  });

  test.skipIf(inFirefox).each([
    ["no-preference", "open"],
    ["reduce", "none"],
  ] as const)("with reduced motion at %s, its animation is %s", async (reducedMotion, animation) => {
    const { dialog } = await site.openChat({ reducedMotion });
    expect(await dialog.evaluate((element) => getComputedStyle(element).animationName)).toBe(animation);
  });

  test.each(["/", "/chat"])("answers on the server's own page %s", async (path) => {
    const { page, open, ask, errors } = await chatOn(await openPage());
    await page.goto(site.pats.url + path);
    if (path === "/") await open();
    expect(await (await ask(PLANNER)).innerText()).toContain("I built the route planner in Go.");
    expect(await axeViolations(page)).toEqual([]);
    expect(errors).toEqual([]);
  });
});
