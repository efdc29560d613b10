import { findProgram } from "./chromium.ts";

/** Set PATS_TEST_BROWSER=firefox to run the browser tests there. It cannot be told to emulate a medium or a theme. */
export const inFirefox = process.env.PATS_TEST_BROWSER === "firefox";

/** Stock Firefox, over WebDriver BiDi. Playwright from 1.65 on needs a command that Firefox ESR lacks, so this is 1.63. */
export async function launchFirefox() {
  const executablePath = findProgram("firefox-esr", "firefox");
  if (!executablePath) throw new Error("PATS_TEST_BROWSER is firefox, but there is no firefox on PATH.");
  const { firefox } = await import("playwright-for-firefox");
  return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs: { "ui.prefersReducedMotion": 1 } });
}
