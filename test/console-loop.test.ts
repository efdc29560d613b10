import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { startFakePostmark } from "../apps/api/test/fake-postmark.ts";
import { startConsole } from "../apps/api/test/owner.ts";
import { OWNER } from "../apps/api/test/test-site.ts";
import { describeInBrowser, openPage, PHONE } from "./browser.ts";
import { follow, openConsole, press, see } from "./console.ts";

/** A new visitor says one thing in the widget. */
async function visit({ url }: { url: string }, message: string) {
  const page = await openPage();
  await page.goto(url);
  await page.locator("button.launcher").click();
  await page.getByLabel("Your question").fill(message);
  await page.keyboard.press("Enter");
  return page;
}

describeInBrowser("from the widget to the console and back", () => {
  test("a visitor hits a gap, the owner answers it on a phone, and the next visitor gets a cited answer", async () => {
    const server = await startConsole();
    const question = "Has she used Kubernetes?";
    const answer = "I ran Kubernetes in production for two years.";
    await see(await visit(server, question), "That's not in my notes.");

    const owner = await openConsole(server, "", PHONE);
    await see(owner, "You have 1 open gap.");
    await follow(owner, question);
    await owner.getByLabel("Your answer").fill(answer);
    await press(owner, "Use the question as asked");
    await press(owner, "Preview");
    await owner.getByRole("region", { name: "What visitors see" }).getByText(answer).waitFor();
    expect((await server.ask(question)).answer).not.toContain(answer);
    await press(owner, "Publish");
    await see(owner, "Published. The gap is closed.");

    const visitor = await visit(server, question);
    await visitor.getByRole("button", { name: "Source 1" }).waitFor();
    const reply = await visitor.getByRole("log").innerText();
    expect(reply).toContain(answer);
    expect(reply).not.toContain("not in my notes");
    await follow(owner, "Overview");
    await see(owner, "no open gaps");
  });

  test("a visitor leaves an address, and the owner sees the lead and its delivery", async () => {
    const postmark = await startFakePostmark();
    const server = await startConsole({ env: postmark.env });
    await visit(server, "We would like to talk. Write to dana@example.org");
    await expect.poll(() => postmark.emails.map((email) => email.To), { timeout: 20_000 }).toEqual([OWNER.email]);

    const owner = await openConsole(server);
    await follow(owner, "dana@example.org");
    await see(owner, "It was emailed to you.");
    const followUp = owner.getByRole("region", { name: "Follow up" });
    expect(await followUp.getByRole("link").getAttribute("href")).toBe("mailto:dana@example.org");
    expect(await owner.getByRole("region", { name: "Conversation" }).innerText()).toContain("We would like to talk.");

    await press(owner, "Contacted");
    await expect.poll(async () => (await server.admin.leads.list.query({})).items[0]?.status).toBe("contacted");
    await follow(owner, "Leads");
    const [download] = await Promise.all([owner.waitForEvent("download"), press(owner, "Export CSV")]);
    expect(await readFile(await download.path(), "utf8")).toContain("dana@example.org");
  });

  test("a stuck lead raises a banner, which a retry clears once the cause is gone", async () => {
    const postmark = await startFakePostmark();
    postmark.fail = () => ({ status: 422, body: { ErrorCode: 400, Message: "Sender signature not found." } });
    const server = await startConsole({ env: postmark.env });
    await server.ask("Write to dana@example.org");
    await expect
      .poll(async () => (await server.admin.overview.attention.query()).stuckLeads, { timeout: 20_000 })
      .toBe(1);

    const owner = await openConsole(server);
    await see(owner, "1 lead could not be emailed to you");
    await follow(owner, "See why");
    await press(owner, "Send a test email");
    await see(owner, "The test email was not sent");

    postmark.fail = () => undefined;
    await follow(owner, "dana@example.org");
    await press(owner, "Retry");
    await see(owner, "It was emailed to you.");
    expect(postmark.emails).toHaveLength(1);
    await follow(owner, "Overview");
    await see(owner, "You have 1 new lead");
    expect(await owner.getByRole("alert").count()).toBe(0);
  });
});
