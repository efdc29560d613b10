import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll } from "vitest";
import { openTestServer, type TestServer, type TestServerOptions } from "../apps/api/test/fixture.ts";
import type { Ask } from "../packages/client/src/index.ts";
import { openPage } from "./browser.ts";
import { inFirefox } from "./firefox.ts";

export const PLANNER = "Tell me about the route planner";
export const REPLY = "**/trpc/chat.reply";

const AGGRESSIVE_CSS = `
  html { font-size: 62.5%; }
  html * { color: #a00 !important; font: italic 3rem/3 serif !important; letter-spacing: 4px !important;
    text-transform: uppercase !important; direction: rtl !important; margin: 9px !important; --text: red; --paper: red; }
  html > :not(head) { transform: scale(0.9) !important; }
  button, textarea, dialog, div { display: none !important; }
  h1:last-child { border: 1px solid; }`;

const PROMPTS = [
  { audience: "Hiring manager", questions: ["What is Ada looking for?"] },
  { audience: "Engineer", questions: [PLANNER] },
];

/**
 * For a suite: the real server, and a site on another origin that embeds it under aggressive CSS and the policy from
 * docs/embedding.md. The site's `/bare` has no widget, and `/twice` has two script tags.
 */
export function useEmbeddingSite(options: TestServerOptions = {}) {
  const site = { origin: "", pats: undefined as unknown as TestServer, visit, openChat };
  const host = createServer(({ url }, response) => {
    const { url: pats } = site.pats;
    if (url === "/site.css") return response.setHeader("content-type", "text/css").end(AGGRESSIVE_CSS);
    const tags = `<script src="${pats}/widget.js" async></script>`.repeat({ "/bare": 0, "/twice": 2 }[url ?? ""] ?? 1);
    response.setHeader("content-type", "text/html");
    response.setHeader(
      "content-security-policy",
      `default-src 'none'; style-src 'self'; img-src ${site.origin}/favicon.ico; script-src ${pats}; connect-src ${pats}; require-trusted-types-for 'script'`,
    );
    response.end(
      `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title><link rel="stylesheet" href="/site.css">${tags}<h1>Host</h1>`,
    );
  });

  beforeAll(async () => {
    await once(host.listen(0, "127.0.0.1"), "listening");
    site.origin = `http://127.0.0.1:${(host.address() as AddressInfo).port}`;
    const config = { origins: [site.origin], prompts: PROMPTS, ...options.config };
    site.pats = await openTestServer({ ...options, config });
  });
  afterAll(async () => {
    host.closeAllConnections();
    host.close();
    await site.pats.dispose();
  });

  /** The site in a new browser context, with the chat still closed. `prepare` runs before it loads. */
  async function visit(context?: BrowserContextOptions, prepare?: (page: Page) => unknown) {
    const page = await openPage(context);
    const chat = await chatOn(page);
    await prepare?.(page);
    await page.goto(site.origin);
    await chat.launcher.waitFor();
    return chat;
  }

  async function openChat(...given: Parameters<typeof visit>) {
    const chat = await visit(...given);
    await chat.open();
    return chat;
  }

  return site;
}

/** Firefox's driver fills a field by script, which React ignores until a real key is pressed. */
export async function fill(field: Locator, text: string) {
  await field.fill(text);
  if (inFirefox) for (const key of ["x", "Backspace"]) await field.press(key);
}

/** The chat as a visitor meets it, with a record of what the page requested and complained of. */
export async function chatOn(page: Page) {
  const requests: string[] = [];
  const asks: Ask[] = [];
  const errors: string[] = [];
  // Firefox does not report a request's body, so the page does.
  await page.addInitScript(() => {
    const send = fetch;
    window.fetch = (url, init) => {
      if (String(url).endsWith("chat.reply")) console.debug(init?.body);
      return send(url, init);
    };
  });
  page.on("request", (request) => void requests.push(request.url()));
  page.on("console", (message) => {
    if (message.type() === "debug") asks.push(JSON.parse(message.text()));
    if (message.type() === "error") errors.push(message.text());
  });
  page.on("pageerror", (error) => void errors.push(error.message));

  const button = (name: string | RegExp) => page.getByRole("button", { name });
  const launcher = page.locator(".launcher");
  const field = page.getByRole("textbox", { name: "Your question" });
  const answers = page.locator("[role=log] .answer");

  async function send(question: string) {
    await fill(field, question);
    await field.press("Enter");
  }

  return {
    page,
    requests,
    errors,
    button,
    launcher,
    field,
    answers,
    send,
    alert: page.getByRole("alert"),
    dialog: page.getByRole("dialog", { name: "Ask about Ada" }),
    asks: () => asks,
    focused: () =>
      page.evaluate(() => {
        const element = document.querySelector("pats-chat")?.shadowRoot?.activeElement;
        return element?.ariaLabel ?? element?.textContent;
      }),
    /** Has the server seem to give `reply` to the next question. */
    replyWith: (reply: object) =>
      page.route(
        REPLY,
        (route) =>
          route.fulfill({ headers: { "access-control-allow-origin": "*" }, json: { result: { data: reply } } }),
        { times: 1 },
      ),
    async open() {
      await launcher.click();
      await page.locator(".greeting").waitFor();
    },
    async ask(question: string) {
      const answer = answers.nth(await answers.count());
      await send(question);
      await answer.waitFor();
      return answer;
    },
  };
}
