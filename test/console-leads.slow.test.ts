import { expect, test } from "vitest";
import { releaseLead } from "../apps/api/src/features/leads/record-lead.ts";
import { only, startConsole } from "../apps/api/test/owner.ts";
import { startSmtpServer } from "../apps/api/test/smtp-server.ts";
import { axeViolations, describeInBrowser } from "./browser.ts";
import { follow, openConsole, press, see } from "./console.ts";

describeInBrowser("the console's leads", () => {
  test("with no email set up: found by number, a refused message shown, no retry, and closed is not waiting", async () => {
    const server = await startConsole({ config: { limits: { requestsPerMinute: 2 } } });
    await server.ask("Write to jo@agency.example");
    const ask = await server.converse();
    await ask("Where is she based?");
    await expect(ask("Call me on +1 (617) 555-0142")).rejects.toThrow();
    const { id } = only(await server.admin.leads.list.query({ search: "call" }));
    await releaseLead(server.app, id, { role: "Staff Engineer", summary: "5 of 7 have evidence.\nNothing on: Rust." });

    const page = await openConsole(server, "/leads");
    await see(page, "jo@agency.example");
    await page.getByLabel("Search leads").fill("6175550142");
    await page.getByText("jo@agency.example").first().waitFor({ state: "detached" });
    await follow(page, "+1 (617) 555-0142");
    for (const text of ["The posting: Staff Engineer", "Nothing on: Rust.", "Call me on", "Email is not set up"])
      await see(page, text);
    expect(await page.getByRole("button", { name: /Retry|Send now/ }).count()).toBe(0);
    expect(await axeViolations(page)).toEqual([]);
    await page.getByText("Closed", { exact: true }).click();
    await see(page, "Not emailed");
    await page.goBack();
    await see(page, "Export CSV");
    expect(await page.getByLabel("Search leads").inputValue()).toBe("6175550142");
  });

  test("the list follows a test email that works, and the export asks for a sign-in once the session ends", async () => {
    const smtp = await startSmtpServer();
    smtp.fail = (step) => (step === "from" ? 553 : undefined);
    const server = await startConsole({ env: smtp.env });
    await server.ask("Write to jo@agency.example");
    await server.app.mailer.wake();
    const page = await openConsole(server, "/leads");
    await see(page, "Email stuck");
    smtp.fail = () => undefined;
    await press(page, "Send a test email");
    await page.getByText("Emailed", { exact: true }).waitFor();

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export CSV")]);
    expect(download.suggestedFilename()).toBe("leads.csv");
    await server.app.db.prisma.session.deleteMany();
    await press(page, "Export CSV");
    await page.getByLabel("Password", { exact: true }).waitFor();
  });
});
