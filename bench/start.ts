import { execFileSync } from "node:child_process";
import { executablePath, launchChromium } from "../test/chromium.ts";
import { PATS } from "../test/serve-pats.ts";
import { QUESTIONS } from "./inputs.ts";
import { median, ms, type Row, repeat, time } from "./measure.ts";
import { timeStart } from "./scale.ts";
import { benchServer, benchSite } from "./servers.ts";

/** Lighthouse's "slow 4G": 1.6 Mbit/s down, 750 kbit/s up, 150 ms a round trip. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** From a click, with no hover before it and an empty cache, until the suggested prompts and the text field show. */
async function clickToUsable() {
  const server = await benchServer("embedded", {
    config: { prompts: [{ audience: "Anyone", questions: ["Ready?"] }] },
  });
  const browser = await launchChromium();
  const opens = await repeat(5, async () => {
    const page = await browser.newPage();
    await page.goto(server.url);
    const launcher = page.locator(".launcher");
    await launcher.waitFor();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    const elapsed = await launcher.evaluate(async (button: HTMLElement) => {
      const root = button.getRootNode() as ShadowRoot;
      const started = performance.now();
      button.click();
      while (!root.querySelector("textarea") || !root.textContent?.includes("Ready?")) {
        await new Promise(requestAnimationFrame);
      }
      return performance.now() - started;
    });
    await page.close();
    return elapsed;
  });
  await browser.close();
  await server.stop();
  return median(opens);
}

export async function benchStart(): Promise<Row[]> {
  const site = await benchSite("embedded");
  const node = (args: string[]) => time(() => execFileSync(process.execPath, args, { env: {} }));
  const empty = `an empty Node process ${ms(median(await repeat(9, () => node(["-e", ""]))))}`;
  const ask = median(await repeat(9, (n) => node([PATS, "ask", QUESTIONS[n], "--site", site.siteDir])));
  const start = await timeStart(site.siteDir);
  await site.remove();
  const open = executablePath ? ms(await clickToUsable()) : "skipped: no chromium on PATH";
  return [
    { what: "Click to a usable widget on slow 4G", figure: open, baseline: "", target: "1 s" },
    { what: "pats ask from a cold process", figure: ms(ask), baseline: empty, target: "0.6 s" },
    { what: "Warm server start, embedded", figure: ms(start), baseline: empty, target: "2 s" },
  ];
}
