import type { Locator, Page, Route } from "playwright-core";
import { expect, test } from "vitest";
import { axeViolations, describeInBrowser } from "./browser.ts";
import { chatOn, fill, PLANNER, REPLY, useEmbeddingSite } from "./widget-host.ts";

const hostStyles = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, body, h1")].map((element) => {
      const style = getComputedStyle(element);
      return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
    }),
  );

describeInBrowser("the widget in another site's page", () => {
  const site = useEmbeddingSite({ config: { widget: { accent: "#ffe600", position: "left", theme: "dark" } } });

  test("leaves the host's styles alone, and takes none of them", async () => {
    const { page, dialog, errors } = await site.openChat();
    const withWidget = await hostStyles(page);
    expect(await dialog.boundingBox()).toMatchObject({ x: 20, width: 420 });
    const style = await page.locator(".notice").evaluate((element) => {
      const { fontSize, fontStyle, textTransform, direction } = getComputedStyle(element);
      return [fontSize, fontStyle, textTransform, direction];
    });
    expect(style).toEqual(["11.5px", "normal", "none", "ltr"]);
    expect(errors).toEqual([]);
    await page.goto(`${site.origin}/bare`);
    expect(await hostStyles(page)).toEqual(withWidget);
  });

  test("takes its accent and theme from the config, and stays readable", async () => {
    const { page, launcher, open, ask, dialog } = await site.visit({ colorScheme: "light" });
    const background = (element: Element) => getComputedStyle(element).backgroundColor;
    expect(await launcher.evaluate(background)).toBe("rgb(255, 230, 0)");
    await open();
    await ask(PLANNER);
    expect(await dialog.evaluate(background)).toBe("rgb(25, 25, 27)");
    expect(await axeViolations(page, "pats-chat")).toEqual([]);
  });

  test("touches no storage and calls no API until it is opened, and never a third party", async () => {
    const { page, launcher, requests, open, ask } = await site.visit({}, (page) =>
      page.addInitScript(() => {
        for (const method of ["getItem", "setItem"] as const) {
          const original = Storage.prototype[method];
          Storage.prototype[method] = function (...given: [string, string]) {
            document.title = "storage touched";
            return original.apply(this, given) as string;
          };
        }
      }),
    );
    const fromPats = () => requests.filter((url) => url.startsWith(site.pats.url)).map((url) => new URL(url).pathname);
    expect(fromPats()).toEqual(["/widget.js"]);
    await Promise.all([page.waitForEvent("requestfinished"), launcher.hover()]);
    expect(fromPats()).toEqual(["/widget.js", "/widget/chat.js"]);
    expect(await page.title()).toBe("Host");

    await open();
    await ask(PLANNER);
    expect(await page.title()).toBe("storage touched");
    expect(
      fromPats()
        .slice(2)
        .filter((path) => !path.startsWith("/trpc/chat.")),
    ).toEqual([]);
    expect(new Set(requests.map((url) => new URL(url).origin))).toEqual(new Set([site.origin, site.pats.url]));
    expect(await page.context().cookies()).toEqual([]);
  });

  test("works from memory when storage is blocked", async () => {
    const { page, ask, asks, errors } = await site.openChat({}, (page) =>
      page.addInitScript(() => {
        const get = () => {
          throw new DOMException("Denied", "SecurityError");
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
      }),
    );
    await page.getByRole("radio", { name: "clinical" }).check();
    await ask(PLANNER);
    await ask("Where is she based?");
    const [first, second] = asks();
    expect(second).toMatchObject({ conversation: first.conversation, humor: 0 });
    expect(errors).toEqual([]);
  });

  test("keeps the conversation across pages until a new chat, which can be undone, or until it is old", async () => {
    const { page, ask, asks, open, answers, button, field } = await site.openChat();
    await ask(PLANNER);
    await fill(field, "Half a thou");
    await page.goto(`${site.origin}/about`);
    await open();
    expect([await answers.count(), await field.inputValue()]).toEqual([1, "Half a thou"]);
    await ask("Where is she based?");

    await button("New chat").click();
    expect(await answers.count()).toBe(0);
    await button("Undo").click();
    expect(await answers.count()).toBe(2);
    await ask("Hello");
    await button("New chat").click();
    await ask(PLANNER);
    expect([await answers.count(), await button("Undo").count()]).toEqual([1, 0]);
    const tokens = asks().map(({ conversation }) => conversation);
    expect(tokens.map((token) => token === tokens[0])).toEqual([true, true, true, false]);

    await page.clock.setFixedTime(Date.now() + 5 * 60 * 60 * 1000);
    await page.reload();
    await open();
    expect(await answers.count()).toBe(0);
  });

  test("mounts once, and survives a swap of the body or of the whole page", async () => {
    const { page, open, ask, answers } = await site.visit();
    await page.goto(`${site.origin}/twice`);
    expect(await page.locator("pats-chat").count()).toBe(1);
    await open();
    await ask(PLANNER);
    await page.evaluate(() => document.body.replaceWith(document.createElement("body")));
    expect(await answers.isVisible()).toBe(true);
    await page.evaluate(() => document.documentElement.replaceChildren(document.head, document.createElement("body")));
    await ask("Where is she based?");
    expect(await answers.count()).toBe(2);
  });

  test("keeps what the visitor types from the host's keyboard shortcuts", async () => {
    const { page, field } = await site.openChat();
    await page.evaluate(() => document.addEventListener("keydown", (event) => event.preventDefault()));
    await field.pressSequentially("a/k");
    expect(await field.inputValue()).toBe("a/k");
  });

  test("scrolls under the wheel on a page that takes the wheel for smooth scrolling", async () => {
    const { page, ask } = await site.openChat({ viewport: { width: 900, height: 500 } });
    await page.evaluate(() => addEventListener("wheel", (event) => event.preventDefault(), { passive: false }));
    for (const question of [PLANNER, "Where is she based?"]) await ask(question);
    const transcript = page.locator(".transcript");
    const scrolled = () => transcript.evaluate(({ scrollTop }) => scrollTop);
    await expect.poll(scrolled).toBeGreaterThan(0);
    const before = await scrolled();
    await transcript.hover();
    await page.mouse.wheel(0, -200);
    await expect.poll(scrolled, { timeout: 20_000 }).toBeLessThan(before);
  });

  test("has a reply that arrived while it was closed in view on reopening", async () => {
    const { page, ask, send, button, open, answers } = await site.openChat({ viewport: { width: 900, height: 600 } });
    await ask(PLANNER);
    const held = new Promise<Route>((hold) => void page.route(REPLY, hold));
    await send("What is Ada looking for?");
    await button("Close chat").click();
    await (await held).continue();
    await answers.nth(1).waitFor({ state: "attached" });
    await open();
    const isInView = () =>
      answers.last().evaluate((answer) => {
        const view = answer.closest(".transcript")?.getBoundingClientRect();
        return view && answer.getBoundingClientRect().top < (view.top + view.bottom) / 2;
      });
    await expect.poll(isInView).toBe(true);
  });

  test("keeps a dial that was moved in another tab", async () => {
    const first = await site.openChat();
    const second = await chatOn(await first.page.context().newPage());
    await second.page.goto(site.origin);
    await second.open();
    await first.page.getByRole("radio", { name: "max sarcasm" }).check();
    await second.page.getByRole("radio", { name: "one line" }).check();
    await second.page.reload();
    await second.open();
    for (const chat of [second, first]) {
      await chat.ask(PLANNER);
      expect(chat.asks()).toMatchObject([{ humor: 100, conciseness: 100 }]);
    }
  });

  test("is usable on a very small screen", async () => {
    const { page, ask, button, field } = await site.openChat({ viewport: { width: 667, height: 320 } });
    const boxOf = (locator: Locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON());
    await ask(PLANNER);
    await button("Dials").click();
    expect((await boxOf(page.locator(".transcript"))).height).toBeGreaterThan(100);
    await page.getByRole("radio", { name: "one line" }).check();

    await page.setViewportSize({ width: 360, height: 340 });
    await fill(field, "A long draft. ".repeat(100));
    await expect.poll(async () => (await boxOf(button("Send"))).bottom).toBeLessThan(340);
    await button("Dials").click();
    expect((await boxOf(page.locator(".transcript"))).height).toBeGreaterThan(100);
  });

  test("opens a conversation that was saved with plain-text replies", async () => {
    const { page, open, ask, answers, errors } = await site.visit();
    const { conversation: token } = await site.pats.client.chat.start.mutate({});
    const reply = { answer: "Under “Profile”:\n> I am based in Leeds. [1]", coverage: "full", citations: [] };
    const saved = { token, turns: [{ question: "Where?", requestId: "1", reply }], draft: "", at: Date.now() };
    await page.evaluate(
      ([key, value]) => sessionStorage.setItem(key, value),
      [`pats conversation ${site.pats.url}`, JSON.stringify(saved)],
    );
    await open();
    await ask(PLANNER);
    expect(await answers.first().innerText()).toContain("I am based in Leeds.");
    expect([await page.locator(".restart").count(), errors]).toEqual([0, []]);
  });

  test("opens from a loader that was served before an upgrade", async () => {
    const { ask, requests } = await site.openChat({}, (page) =>
      page.route("**/widget.js", async (route) => {
        const loader = await (await fetch(route.request().url())).text();
        await route.fulfill({
          contentType: "text/javascript",
          body: loader.replace(/"version":"\w+"/, '"version":"gone"'),
        });
      }),
    );
    expect(await (await ask(PLANNER)).innerText()).toContain("I built the route planner in Go.");
    expect(requests).toContain(`${site.pats.url}/widget/chat.js?v=gone`);
  });
});
