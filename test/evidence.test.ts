import { expect, it } from "vitest";
import { startTestServer } from "../apps/api/test/fixture.ts";
import { evidenceUrl } from "../packages/core/src/notes/index.ts";
import { axeViolations, describeInBrowser, openPage, PHONE } from "./browser.ts";

describeInBrowser("the evidence page in a browser", () => {
  it("scrolls to the passage with no script, is styled under the CSP, and is accessible in both themes", async () => {
    const files = { "interests.md": `# Interests\n\n${"I walk a long way.\n\n".repeat(40)}I keep bees.` };
    const { app, url } = await startTestServer({ files });
    const passage = app.site.current.manifest.passages.find(({ text }) => text === "I keep bees.");
    const link = evidenceUrl(passage ?? { anchor: "" }, url);

    const plain = await openPage({ ...PHONE, javaScriptEnabled: false });
    await plain.goto(link);
    const box = await plain.locator("mark").boundingBox();
    expect(box?.y).toBeGreaterThan(0);
    expect(box?.y).toBeLessThan(PHONE.viewport.height);

    for (const [colorScheme, paper] of [
      ["light", "rgb(253, 252, 250)"],
      ["dark", "rgb(23, 24, 26)"],
    ] as const) {
      const page = await openPage({ colorScheme });
      await page.goto(link);
      expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(paper);
      expect(await axeViolations(page)).toEqual([]);
    }
  });
});
