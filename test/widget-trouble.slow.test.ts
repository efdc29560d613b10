import type { Route } from "playwright-core";
import { expect, test } from "vitest";
import { axeViolations, describeInBrowser } from "./browser.ts";
import { fill, PLANNER, REPLY, useEmbeddingSite } from "./widget-host.ts";

describeInBrowser("the widget when things go wrong", () => {
  let now = Date.now();
  const passMinutes = (minutes: number) => {
    now += minutes * 60_000;
  };
  const site = useEmbeddingSite({
    now: () => new Date(now),
    config: { limits: { requestsPerMinute: 3, messageCharacters: 500, conversationsPerHour: 3 } },
  });
  const openChat: typeof site.openChat = (...given) => {
    passMinutes(61);
    return site.openChat(...given);
  };

  test("offline: says so, and answers on retry", async () => {
    const { page, send, alert, button, answers } = await openChat();
    await page.context().setOffline(true);
    await send(PLANNER);
    expect(await alert.innerText()).toContain("You seem to be offline");
    expect(await axeViolations(page, "pats-chat")).toEqual([]);
    await page.context().setOffline(false);
    await button("Try again").click();
    await answers.waitFor();
    expect([await alert.count(), await page.locator(".asked").count()]).toEqual([0, 1]);
  });

  test("a send fails while the next is being typed: both are kept, and the first can be retried later", async () => {
    const { page, send, alert, field, button, answers, asks } = await openChat();
    const held = new Promise<Route>((hold) => void page.route(REPLY, hold, { times: 1 }));
    await send(PLANNER);
    await fill(field, "Where is she based?");
    await (await held).abort();
    await alert.waitFor();
    await field.press("Enter");
    await answers.waitFor();
    await button("Try again").click();
    expect(await answers.nth(1).innerText()).toContain("route planner");
    expect(await page.locator(".asked").allTextContents()).toEqual(["You: Where is she based?", `You: ${PLANNER}`]);
    expect(asks()[2]).toEqual(asks()[0]);
  });

  test("a reply lost on the way: the retry makes no second turn", async () => {
    const { page, send, alert, button, answers, asks } = await openChat();
    const turns = () => site.pats.app.db.prisma.turn.count();
    const before = await turns();
    await page.route(
      REPLY,
      async (route) => {
        await expect.poll(() => asks().length).toBe(1);
        await site.pats.client.chat.reply.mutate(asks()[0]);
        await route.abort();
      },
      { times: 1 },
    );
    await send(PLANNER);
    expect(await alert.innerText()).toContain("can't be reached");
    expect(await turns()).toBe(before + 1);
    await button("Try again").click();
    await answers.waitFor();
    expect([await turns(), await page.locator(".asked").count()]).toEqual([before + 1, 1]);
  });

  test("a proxy's error page: a calm message, and none of the page", async () => {
    const { page, send, alert } = await openChat();
    const headers = { "access-control-allow-origin": "*" };
    await page.route(REPLY, (route) => route.fulfill({ status: 502, headers, body: "<h1>Bad Gateway</h1>" }));
    await send(PLANNER);
    expect(await alert.locator("span").innerText()).toBe("The chat can't be reached just now.");
  });

  test("no reply at all: shows progress, then gives up", async () => {
    const { page, send, alert } = await openChat({}, (page) => page.clock.install());
    await page.route(REPLY, () => {});
    await Promise.all([page.waitForRequest(REPLY), send(PLANNER)]);
    expect(await page.getByRole("log").innerText()).toContain("Checking Ada's notes");
    await page.clock.fastForward(26_000);
    expect(await alert.innerText()).toContain("taking too long");
  });

  test("leaving the page before the reply: the question can be retried, and is still one turn", async () => {
    const { page, send, open, button, answers, asks } = await openChat();
    await page.route(REPLY, () => {}, { times: 1 });
    // React schedules its work by messages. Without them it is a busy phone that has not drawn since the key press.
    await page.evaluate(() => {
      MessagePort.prototype.postMessage = () => {};
    });
    await Promise.all([page.waitForRequest(REPLY), send(PLANNER)]);
    await page.reload();
    await open();
    await button("Try again").click();
    await answers.waitFor();
    const [first, second] = asks();
    expect(second).toEqual(first);
  });

  test("the hourly limit: gives the true wait, and answers after it", async () => {
    const { send, alert, button, answers } = await openChat();
    for (let started = 0; started < 3; started++) await site.pats.converse();
    passMinutes(18);
    await send(PLANNER);
    expect(await alert.innerText()).toContain("try again in 42 minutes");
    passMinutes(43);
    await button("Try again").click();
    expect(await answers.innerText()).toContain("route planner");
  });

  test("a message that the server finds too long: it goes back into the field", async () => {
    const { page, send, field, button } = await site.visit({}, (page) =>
      page.route("**/chat.profile", (route) => route.abort()),
    );
    await page.locator(".launcher").click();
    await send("x".repeat(501));
    await button("Edit").click();
    expect([(await field.inputValue()).length, await page.locator(".asked").count()]).toEqual([501, 0]);
  });

  test("too long: says so before sending, and cuts nothing", async () => {
    const { send, alert, field, asks } = await openChat();
    await send("x".repeat(501));
    expect(await alert.innerText()).toContain("too long");
    expect([(await field.inputValue()).length, asks()]).toEqual([501, []]);
  });

  test("a pause: the thread goes on, and a notice marks where it could not", async () => {
    const { page, ask, asks, alert } = await openChat();
    const notice = page.locator(".restart");
    await ask("Hello");
    passMinutes(31);
    await ask(PLANNER);
    expect([asks().length, await notice.count()]).toEqual([2, 0]);
    passMinutes(25 * 60);
    await ask("Where is she based?");
    expect(await page.locator(".turn").last().innerText()).toMatch(/^That conversation had ended.*Leeds/s);
    expect([await notice.count(), await alert.count()]).toEqual([1, 0]);
  });

  test("an origin that is not listed: tells the visitor, and names it in the console", async () => {
    const { page, launcher, alert, errors, send } = await site.visit();
    const unlisted = site.origin.replace("127.0.0.1", "localhost");
    await page.goto(unlisted);
    await launcher.click();
    expect(await alert.innerText()).toContain("isn't switched on for this site");
    expect(errors).toContain(`PATS: ${unlisted} may not embed this chat. Allow it at ${site.pats.url}/admin/install.`);
    await send(PLANNER);
    expect(await page.locator(".turn").getByRole("alert").innerText()).toContain("isn't switched on for this site");
  });

  test("the server is down at the click: the launcher says so, and works when it is back", async () => {
    const { page, launcher, button, open, dialog } = await site.visit();
    await page.route(`${site.pats.url}/**`, (route) => route.abort());
    await launcher.click();
    await button("The chat didn't load. Try again").waitFor();
    await page.unrouteAll();
    await open();
    expect(await dialog.isVisible()).toBe(true);
  });
});
