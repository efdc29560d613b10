import { describe, expect, test } from "vitest";
import { says, serverWithModels } from "./with-models.ts";

const pats = await serverWithModels({
  files: {
    "checks.md": `## Licences

- Forklift licence
  - expired in 2022
- First aid certificate

## Vetting

I held a security clearance.

## Changes

My security clearance lapsed in 2021.

## Career break

I nursed my father until he died.
`,
  },
});
const cite = (...texts: string[]) => ({
  candidate: {
    coverage: "full",
    confidence: 0.9,
    sentences: texts.map((text) => ({ text: null, evidence: [pats.idOf(text)] })),
  },
});

describe.for([0, 50, 100] as const)("at conciseness %i", (conciseness) => {
  test("a caveat in a sub-item comes with its item", async () => {
    pats.both(cite("Forklift"));
    const { answer } = await pats.ask("Does she have a forklift licence?", { conciseness });
    expect(answer).toMatch(/> - Forklift licence \[1\]\n> {3}- expired in 2022/);
  });

  test("a caveat that the model found elsewhere is not cut", async () => {
    pats.both(cite("I held a security", "lapsed in 2021"));
    expect((await pats.ask("Does she have a clearance?", { conciseness })).answer).toContain("lapsed in 2021");
  });
});

test("a loss is never introduced with a flourish", async () => {
  pats.both(says(null, pats.idOf("nursed my father")));
  const { answer } = await pats.ask("Why the career break?", { humor: 100 });
  expect(answer).toMatch(/^(In Ada's own words|Here is what Ada wrote|From Ada's notes|As Ada puts it)[^_]*$/);
});

test.for(["I live at 12 Baker Street, London NW1 6XE. Call me", "I wrote to Ada@example.com last week."])(
  "nothing is said to be saved when no lead was: %s",
  async (message) => {
    const before = await pats.app.db.prisma.lead.count();
    const { answer } = await pats.ask(message);
    expect(answer).toContain("Email: ada@example.com");
    expect(answer).not.toContain("saved");
    expect(await pats.app.db.prisma.lead.count()).toBe(before);
  },
);

test("the visitor's details are kept when the owner's stand beside them", async () => {
  expect((await pats.ask("I wrote to ada@example.com. Call me on +44 7911 123456")).answer).toContain("saved");
  const lead = await pats.app.db.prisma.lead.findFirst({ orderBy: { id: "desc" } });
  expect(lead).toMatchObject({ reasons: ["phone"], contacts: [expect.stringContaining("7911")] });
});
