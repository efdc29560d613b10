import { expect, test } from "vitest";
import { axeViolations, describeInBrowser } from "./browser.ts";
import { useEmbeddingSite } from "./widget-host.ts";

const PLANNER = "Tell me about the route planner";
const ASK = "**/trpc/chat.ask";

describeInBrowser("the widget when things go wrong", () => {
  let now = Date.now();
  const passMinutes = (minutes: number) => {
    now += minutes * 60_000;
  };
  const site = useEmbeddingSite({
    now: () => new Date(now),
    config: { limits: { requestsPerMinute: 3, messageCharacters: 500 } },
  });
  const openChat: typeof site.openChat = (...given) => {
    passMinutes(2);
    return site.openChat(...given);
  };

  test("offline: says so, keeps the text, and answers on retry", async () => {
    const { page, send, alert, field, button, answers } = await openChat();
    await page.context().setOffline(true);
    await send(PLANNER);
    expect(await alert.innerText()).toContain("You seem to be offline");
    expect(await field.inputValue()).toBe(PLANNER);
    expect(await axeViolations(page, "pats-chat")).toEqual([]);
    await page.context().setOffline(false);
    await button("Try again").click();
    await answers.waitFor();
    expect([await alert.count(), await field.inputValue()]).toEqual([0, ""]);
  });

  test("a reply lost on the way: the retry makes no second turn", async () => {
    const { page, send, alert, field, answers } = await openChat();
    const turns = () => site.pats.app.db.prisma.turn.count();
    const before = await turns();
    await page.route(ASK, (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await send(PLANNER);
    expect(await alert.innerText()).toContain("can't be reached");
    expect(await turns()).toBe(before + 1);
    await field.press("Enter");
    await answers.waitFor();
    expect([await turns(), await page.locator(".asked").count()]).toEqual([before + 1, 1]);
  });

  test("a proxy's error page: a calm message, and none of the page", async () => {
    const { page, send, alert } = await openChat();
    const headers = { "access-control-allow-origin": "*" };
    await page.route(ASK, (route) => route.fulfill({ status: 502, headers, body: "<h1>Bad Gateway</h1>" }));
    await send(PLANNER);
    expect(await alert.locator("span").innerText()).toBe("The chat can't be reached just now.");
  });

  test("no reply at all: shows progress, then gives up", async () => {
    const { page, send, alert, field } = await openChat({}, (page) => page.clock.install());
    await page.route(ASK, () => {});
    await Promise.all([page.waitForRequest(ASK), send(PLANNER)]);
    expect(await page.getByRole("log").innerText()).toContain("Checking Ada's notes");
    await page.clock.fastForward(26_000);
    expect(await alert.innerText()).toContain("taking too long");
    expect(await field.inputValue()).toBe(PLANNER);
  });

  test("leaving the page before the reply: the question is back in the field, and is still one turn", async () => {
    const { page, send, open, field, answers, asks } = await openChat();
    await page.route(ASK, () => {}, { times: 1 });
    await Promise.all([page.waitForRequest(ASK), send(PLANNER)]);
    await page.reload();
    await open();
    await field.press("Enter");
    await answers.waitFor();
    const [first, second] = asks();
    expect(second).toEqual(first);
  });

  test("rate-limited: says so, and answers a minute later", async () => {
    const { ask, send, alert, field, button, answers } = await openChat();
    for (const question of ["Hello", "Thanks", "Hello"]) await ask(question);
    await send(PLANNER);
    expect(await alert.innerText()).toContain("Give it a minute");
    expect(await field.inputValue()).toBe(PLANNER);
    passMinutes(2);
    await button("Try again").click();
    expect(await answers.nth(3).innerText()).toContain("route planner");
  });

  test("too long: says so before sending, and cuts nothing", async () => {
    const { send, alert, field, asks } = await openChat();
    await send("x".repeat(501));
    expect(await alert.innerText()).toContain("too long");
    expect([(await field.inputValue()).length, asks()]).toEqual([501, []]);
  });

  test("a closed conversation: starts another without fuss", async () => {
    const { ask, asks, alert, answers } = await openChat();
    await ask("Hello");
    passMinutes(31);
    await ask(PLANNER);
    const [, closed, fresh] = asks();
    expect(fresh.conversation).not.toBe(closed.conversation);
    expect([await answers.count(), await alert.count()]).toEqual([2, 0]);
  });

  test("an origin that is not listed: tells the visitor, and names it in the console", async () => {
    const { page, launcher, alert, errors, send, field } = await site.visit();
    const unlisted = site.origin.replace("127.0.0.1", "localhost");
    await page.goto(unlisted);
    await launcher.click();
    expect(await alert.innerText()).toContain("isn't switched on for this site");
    expect(errors).toContain(`PATS: ${unlisted} may not embed this chat. Add it to "origins" in pats.config.json.`);
    await Promise.all([page.waitForEvent("requestfailed"), send(PLANNER)]);
    await expect.poll(() => field.inputValue(), { timeout: 20_000 }).toBe(PLANNER);
    expect(await alert.innerText()).toContain("isn't switched on for this site");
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
