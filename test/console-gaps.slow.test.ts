import { expect, test } from "vitest";
import { startConsole } from "../apps/api/test/owner.ts";
import { axeViolations, describeInBrowser } from "./browser.ts";
import { enterPassword, follow, openConsole, press, see } from "./console.ts";

const QUESTION = "Has she used Kubernetes?";
const ANSWER = "I ran Kubernetes in production for two years.";

async function openGap() {
  const server = await startConsole();
  await server.ask(QUESTION);
  const page = await openConsole(server, "/gaps");
  await follow(page, QUESTION);
  const field = page.getByLabel("Your answer");
  await field.fill(ANSWER);
  expect(await page.getByLabel("Heading in your notes").inputValue()).toBe("");
  await press(page, "Use the question as asked");
  return { server, page, field, ask: () => server.ask(QUESTION) };
}

describeInBrowser("answering a gap", () => {
  test("a typed answer survives navigation, a reload, a lost connection and an expired session", async () => {
    const { server, page, field, ask } = await openGap();
    await follow(page, "Overview");
    await see(page, "Draft");
    await page.goBack();
    await page.reload();
    expect(await field.inputValue()).toBe(ANSWER);

    await page.context().setOffline(true);
    await press(page, "Publish");
    await see(page, "The server could not be reached.");
    expect(await field.inputValue()).toBe(ANSWER);
    await page.context().setOffline(false);

    server.advance(400 * 24 * 60 * 60 * 1000);
    // Coming back online may find the session gone before any press does.
    await page.keyboard.press("Enter");
    await see(page, "Your session has ended.");
    await enterPassword(page);
    await field.press("Control+Enter");
    await see(page, "Published. The gap is closed.");
    expect((await ask()).answer).toContain(ANSWER);
    expect(await page.evaluate("localStorage.length")).toBe(0);
  });

  test("with storage blocked it still survives navigation, and publishes", async () => {
    const { page, field } = await openGap();
    await page.evaluate("localStorage.clear()");
    await page.addInitScript(`Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } })`);
    await page.reload();
    await field.fill(ANSWER);
    await follow(page, "Overview");
    await follow(page, QUESTION);
    expect(await field.inputValue()).toBe(ANSWER);
    await press(page, "Use the question as asked");
    await press(page, "Publish");
    await see(page, "Published. The gap is closed.");
  });

  test("it can still be copied after its gap was deleted", async () => {
    const { server, page } = await openGap();
    const [conversation] = (await server.admin.conversations.list.query({})).items;
    await server.admin.conversations.delete.mutate({ id: conversation?.id ?? "" });
    await page.reload();
    expect(await page.getByRole("region", { name: "What you had typed" }).innerText()).toContain(ANSWER);
  });

  test("an answer that is refused is kept, with the reason", async () => {
    const { page, field, ask } = await openGap();
    const withPhone = `${ANSWER} Call me on +44 20 7946 0958.`;
    await field.fill(withPhone);
    await press(page, "Publish");
    expect(await page.getByRole("alert").innerText()).toContain("phone number");
    expect(await axeViolations(page)).toEqual([]);
    expect(await field.inputValue()).toBe(withPhone);

    const tooLong = ANSWER.repeat(200);
    await field.fill(tooLong);
    await press(page, "Publish");
    await see(page, /at most 5,?000 characters/);
    expect(await field.inputValue()).toBe(tooLong);
    expect((await ask()).coverage).toBe("none");
  });

  test("discarding, editing and publishing can each be undone", async () => {
    const { page, field, ask } = await openGap();
    await press(page, "Discard draft");
    expect(await field.inputValue()).toBe("");
    await press(page, "Undo");
    await press(page, "Publish");
    await see(page, "Published. The gap is closed.");

    await field.fill("I ran Kubernetes in production for three years.");
    await press(page, "Publish changes");
    await see(page, "Answer changed.");
    expect(await axeViolations(page)).toEqual([]);
    expect((await ask()).answer).toContain("three years");
    await press(page, "Undo");
    await expect.poll(() => field.inputValue(), { timeout: 20_000 }).toBe(ANSWER);
    expect((await ask()).answer).toContain(ANSWER);

    await page.getByRole("button", { name: "Unpublish" }).first().click();
    await see(page, "The gap is open again.");
    expect((await ask()).coverage).toBe("none");
    expect(await field.inputValue()).toBe(ANSWER);
  });

  test("a gap can be made a boundary or dismissed, and either taken back", async () => {
    const { page, ask } = await openGap();
    await press(page, "Mark as boundary");
    await see(page, "No open gaps");
    expect((await ask()).coverage).toBe("declined");
    await press(page, "Undo");

    await press(page, `Dismiss: ${QUESTION}`);
    await see(page, "No open gaps");
    await press(page, "Dismissed");
    await press(page, `Reopen: ${QUESTION}`);
    await see(page, "Nothing dismissed");
    expect((await ask()).coverage).toBe("none");
  });

  test("a new owner is led from one starter question to the next", async () => {
    const server = await startConsole();
    const [first, second] = await server.admin.gaps.starters.query();
    expect(first?.question).toBe("How many years of experience does Ada have?");
    const page = await openConsole(server);
    await follow(page, first?.question ?? "");
    await page.getByLabel("Your answer").fill("I have nine years of experience.");
    await press(page, "Publish");
    await follow(page, "Next gap");
    await page.getByRole("heading", { name: second?.question }).waitFor();
    expect(await page.getByLabel("Your answer").inputValue()).toBe("");
  });
});

describeInBrowser("tidying and correcting", () => {
  test("gaps are merged, renamed, split and deleted", async () => {
    const server = await startConsole();
    for (const question of [QUESTION, "Has she used Nomad?"]) await server.ask(question);
    const page = await openConsole(server, "/gaps");
    for (const title of ["Kubernetes", "Nomad"]) await page.getByLabel(`Select: ${title}`).check();
    expect(await axeViolations(page)).toEqual([]);
    await press(page, "Merge");
    await see(page, "2 conversations");
    await follow(page, /Has she used/);
    await press(page, "Rename");
    await page.getByLabel("Name", { exact: true }).fill("Schedulers");
    await press(page, "Save name");
    await page.getByRole("heading", { name: "Schedulers" }).waitFor();
    await press(page, "Split");
    await page.getByRole("checkbox", { name: QUESTION }).check();
    await press(page, "Split off");
    await see(page, "is now a gap of its own");
    await press(page, "Delete");
    await press(page, "Delete gap");
    await see(page, "1 gap deleted.");
    expect((await server.admin.gaps.list.query({})).items).toMatchObject([{ question: QUESTION }]);
  });

  test("a reply is kept as a check and corrected from its transcript", async () => {
    const server = await startConsole();
    const question = "Where is Ada based?";
    await server.ask(question);
    const page = await openConsole(server, "/conversations");
    await follow(page, question);
    await press(page, "Keep as a check");
    await see(page, "Kept as a check");
    await press(page, "Write the right answer");
    expect(await page.getByRole("region", { name: "The reply to correct" }).innerText()).toContain("Leeds");
    await page.getByLabel("Your answer").fill("I moved to York in May.");
    await press(page, "Use the question as asked");
    await press(page, "Publish");
    await see(page, "Published. The gap is closed.");
    await page.goto("/admin/gaps?view=checks");
    await press(page, `Ask again: ${question}`);
    await see(page, "I moved to York in May.");
    expect(await axeViolations(page)).toEqual([]);
  });
});
