import { expect, test } from "vitest";
import { startConsole } from "../apps/api/test/owner.ts";
import { CAREER_NOTES, POSTING } from "../apps/api/test/posting-site.ts";
import { axeViolations, describeInBrowser } from "./browser.ts";
import { follow, openConsole, press, see } from "./console.ts";

describeInBrowser("the console's postings and briefs", () => {
  test("a term is answered in place, and a brief is traced to its conversation and revoked", async () => {
    const server = await startConsole({ files: CAREER_NOTES });
    const { conversation } = await server.client.chat.start.mutate({});
    await server.client.chat.ask.mutate({ conversation, question: POSTING });
    const { url } = await server.client.chat.brief.mutate({ conversation });

    const page = await openConsole(server, "/postings");
    await page.locator("summary", { hasText: "Kotlin" }).click();
    await page.getByLabel("Your answer").fill("I wrote the drivers' app in it.");
    expect(await axeViolations(page)).toEqual([]);
    await press(page, "Add to my notes");
    await see(page, "Nothing to answer");
    expect(await (await fetch(server.url + url)).text()).toContain("app in it.");

    await follow(page, "Briefs");
    await see(page, "Opened 1 time");
    await press(page, "Revoke");
    await see(page, "Revoked");
    expect((await fetch(server.url + url)).status).toBe(404);
    await follow(page, "a conversation");
    await see(page, "3 of 5 requirements");
  });
});
