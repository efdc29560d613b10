import { expect, test } from "vitest";
import { REFUSAL } from "../apps/api/test/test-site.ts";
import { axeViolations, describeInBrowser, openPage, PHONE } from "./browser.ts";
import { chatOn, useEmbeddingSite } from "./widget-host.ts";

const PLANNER = "Tell me about the route planner";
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

  test("keeps a marker on the line of the word before it, at any width", async () => {
    const answer = await (await site.openChat()).ask(PLANNER);
    const strandedAt = await answer
      .locator("blockquote p")
      .first()
      .evaluate((line) =>
        Array.from({ length: 200 }, (_, step) => 150 + step).filter((width) => {
          line.style.width = `${width}px`;
          const left = line.querySelector(".marker")?.getBoundingClientRect().left ?? 0;
          return left - line.getBoundingClientRect().left < 10;
        }),
      );
    expect(strandedAt).toEqual([]);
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

  test("copies an answer with its sources and without its joke", async () => {
    const { page, ask, button } = await site.openChat({ permissions: ["clipboard-read", "clipboard-write"] });
    const joke = await (await ask(PLANNER)).locator(".joke").innerText();
    await button("Copy with sources").click();
    await button("Copied").waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toContain(`Question about Ada Quill: “${PLANNER}”`);
    expect(copied).toContain("[1] Projects › Route planner\nI built the route planner in Go.");
    expect(copied).toContain(`${site.pats.url}/evidence/`);
    expect(copied).not.toContain(joke);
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
    await answer.locator(".marker").click();
    expect(await answer.locator(".source").innerText()).toContain("<img src=x onerror=alert(1)> tags [1]");
    expect(await page.locator("pats-chat img").count()).toBe(0);
    expect(errors).toEqual([]);
  });

  test("takes a posting, and sets each requirement beside its evidence", async () => {
    const { page, button, focused, ask } = await site.openChat();
    await button("Paste a job description").click();
    expect(await focused()).toBe("Your question");
    const rows = (await ask(POSTING)).locator(".match");
    expect(await rows.filter({ hasText: "Experience with Go" }).locator("blockquote").first().innerText()).toContain(
      "Go",
    );
    expect(await rows.filter({ hasText: "forklift" }).innerText()).toMatch(
      /your posting says.*not covered in the notes/is,
    );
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
    expect(JSON.stringify(chat.requests)).not.toMatch(/honesty/i);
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

    await press("Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter");
    expect(
      await button(/^Source/)
        .last()
        .getAttribute("aria-expanded"),
    ).toBe("true");
    await press("Escape");
    expect([await dialog.isVisible(), await focused()]).toEqual([false, "Ask about Ada"]);
    await press("Space");
    await dialog.waitFor();
    expect([await answers.isVisible(), await focused()]).toEqual([true, "Your question"]);
  });

  test("does not send on the Enter that confirms a composition", async () => {
    const { field, ask, asks } = await site.openChat();
    await field.fill("にほん");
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

  test.each(["light", "dark"] as const)("has no axe violations in %s", async (colorScheme) => {
    const { page, open, ask, button } = await site.visit({ colorScheme });
    expect(await axeViolations(page, "pats-chat")).toEqual([]);
    await open();
    expect(await axeViolations(page, "pats-chat")).toEqual([]);
    await ask(PLANNER);
    await button("Source 1").first().click();
    await ask("Does she know Haskell?");
    await button("Wide view").click();
    expect(await axeViolations(page, "pats-chat")).toEqual([]);
  });

  test.each([
    ["no-preference", "open"],
    ["reduce", "none"],
  ] as const)("with reduced motion at %s, its animation is %s", async (reducedMotion, animation) => {
    const { dialog } = await site.openChat({ reducedMotion });
    expect(await dialog.evaluate((element) => getComputedStyle(element).animationName)).toBe(animation);
  });

  test.each(["/", "/chat"])("answers on the server's own page %s", async (path) => {
    const { page, open, ask, errors } = chatOn(await openPage());
    await page.goto(site.pats.url + path);
    if (path === "/") await open();
    expect(await (await ask(PLANNER)).innerText()).toContain("I built the route planner in Go.");
    expect(await axeViolations(page)).toEqual([]);
    expect(errors).toEqual([]);
  });
});
