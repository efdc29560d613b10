import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { axeViolations, describeInBrowser } from "./browser.ts";
import { useEmbeddingSite } from "./widget-host.ts";

const PLANNER = "Tell me about the route planner";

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
    const fromPats = () =>
      requests.filter(({ url }) => url.startsWith(site.pats.url)).map(({ url }) => new URL(url).pathname);
    expect(fromPats()).toEqual(["/widget.js"]);
    await Promise.all([page.waitForEvent("requestfinished"), launcher.hover()]);
    expect(fromPats()).toEqual(["/widget.js", "/widget/chat.js"]);
    expect(await page.title()).toBe("Host");

    await open();
    await ask(PLANNER);
    expect(await page.title()).toBe("storage touched");
    expect(fromPats().slice(2)).toEqual(["/trpc/chat.profile", "/trpc/chat.start", "/trpc/chat.ask"]);
    expect(new Set(requests.map(({ url }) => new URL(url).origin))).toEqual(new Set([site.origin, site.pats.url]));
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

  test("keeps the conversation across pages until a new chat, or until it is old", async () => {
    const { page, ask, asks, open, answers, button, field } = await site.openChat();
    await ask(PLANNER);
    await field.fill("Half a thou");
    await page.goto(`${site.origin}/about`);
    await open();
    expect([await answers.count(), await field.inputValue()]).toEqual([1, "Half a thou"]);
    await ask("Where is she based?");

    await button("New chat").click();
    expect(await answers.count()).toBe(0);
    await ask(PLANNER);
    const [first, second, third] = asks().map(({ conversation }) => conversation);
    expect([second === first, third === first]).toEqual([true, false]);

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
    expect(requests.map(({ url }) => url)).toContain(`${site.pats.url}/widget/chat.js?v=gone`);
  });
});
