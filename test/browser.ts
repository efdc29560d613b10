import axe from "axe-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, describe, onTestFinished } from "vitest";
import { executablePath, launchChromium } from "./chromium.ts";
import { inFirefox, launchFirefox } from "./firefox.ts";

let browser: Promise<Browser> | undefined;

/** A suite that needs Chromium. Without one on PATH it is skipped, and says so. */
export function describeInBrowser(name: string, suite: () => void) {
  if (!executablePath && !inFirefox) {
    process.stderr.write(`Skipped the browser tests "${name}": there is no chromium on PATH.\n`);
    return describe.skip(name, suite);
  }
  return describe(name, () => {
    afterAll(async () => {
      await (await browser)?.close();
      browser = undefined;
    });
    suite();
  });
}

/** A page in a context of its own, closed when the test ends. Motion is reduced unless `options` say otherwise. */
export async function openPage(options: BrowserContextOptions = {}) {
  browser ??= inFirefox ? launchFirefox() : launchChromium();
  const context = await (await browser).newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(20_000);
  onTestFinished(() => context.close());
  return context.newPage();
}

export const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

/** What axe finds wrong with the page, or with one element of it, a line each. It runs under any Content-Security-Policy. */
export async function axeViolations(page: Page, selector = "html") {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run(${JSON.stringify(selector)}, { preload: false })`,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
