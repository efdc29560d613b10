import { expect, onTestFinished, test } from "vitest";
import { startFakeVendors } from "./fake-vendors.ts";
import { startTestServer } from "./fixture.ts";
import { REFUSAL } from "./test-site.ts";

const POSTING = `Staff Engineer at Tallowmere

Requirements
• Experience with TypeScript
• 5 years of Go
• Kotlin
• Must have the right to work in the UK

Benefits
• Salary of £90,000

Send your CV to sam@recruiter.example`;

async function expectGapsAndLead({ app }: Awaited<ReturnType<typeof startTestServer>>) {
  const gaps = await app.db.prisma.gapAsk.findMany({ orderBy: { id: "asc" } });
  expect(gaps.map(({ question }) => question)).toEqual(["5 years of Go", "Kotlin"]);
  expect(await app.db.prisma.lead.findMany()).toMatchObject([{ reasons: expect.arrayContaining(["posting"]) }]);
}

test("a posting is answered without keys, opens a gap for each uncovered requirement, and is a lead", async () => {
  const server = await startTestServer();
  const { answer, coverage } = await server.ask(POSTING);

  expect(coverage).toBe("partial");
  expect(answer).toMatch(
    /“Experience with TypeScript”.*> I write Go and TypeScript every day\..*“Kotlin”\s+This is not covered/s,
  );
  expect(answer.split("\n").filter((line) => line.includes("5 years"))).toEqual(["Your posting says: “5 years of Go”"]);
  expect(answer).not.toMatch(/right to work|£90,000|does not have/);
  expect(answer.endsWith(REFUSAL)).toBe(true);
  await expectGapsAndLead(server);
});

test("with keys it takes one call to each model, and a model that invents evidence loses", async () => {
  const vendors = await startFakeVendors();
  onTestFinished(vendors.close);
  const server = await startTestServer({ env: vendors.env });
  const draft = (...ids: string[][]) => ({
    candidate: { coverage: "full", confidence: 0.9, sentences: ids.map((evidence) => ({ text: null, evidence })) },
  });
  const skills = [server.idOf("Go and TypeScript")];
  vendors.anthropic.script = draft(skills, skills, ["qzz999"]);
  vendors.openai.script = draft(skills, skills, skills);

  const { coverage, citations } = await server.ask(POSTING);

  expect(coverage).toBe("partial");
  expect(citations.map(({ excerpt }) => excerpt)).toEqual(["I write Go and TypeScript every day."]);
  for (const { calls } of [vendors.anthropic, vendors.openai]) {
    expect(calls).toHaveLength(1);
    expect(calls[0]?.body.messages.at(-1).content).toMatch(
      /1\. Experience with TypeScript\n2\. 5 years of Go\n3\. Kotlin$/,
    );
    expect(JSON.stringify(calls[0]?.body)).not.toMatch(/sam@|£90,000/);
  }
  await expectGapsAndLead(server);
});

test("a short posting is not declined for its pay, and questions beside one are not passed over in silence", async () => {
  const server = await startTestServer({ config: { dials: { humor: 0 } } });
  const short = await server.ask("Here's the JD: Must have 5+ years of Go. Salary £100k.");
  expect(short).toMatchObject({ coverage: "partial", answer: expect.stringContaining("Your posting says") });
  expect(short.answer).not.toMatch(/personal part|on its own/);

  const { answer } = await server.ask(`${POSTING}\n\nWhere is Ada based? Is she married?`);
  expect(answer).toMatch(/Send that question on its own.*personal part/s);
  expect(answer.endsWith(REFUSAL)).toBe(true);
  expect((await server.ask(`${POSTING}\n\nWould that salary suit her?`)).answer).toContain("personal part");
  expect((await server.ask(`${POSTING}\n\nIs she a good fit?`)).answer).not.toContain("on its own");
});

test("a requirement that the owner has marked as a boundary is left out", async () => {
  const boundaries = { vetting: ["Experience with security vetting"] };
  const server = await startTestServer({ config: { policy: { boundaries } } });
  const { answer } = await server.ask(POSTING.replace("Kotlin", "Experience with security vetting"));
  expect(answer).toContain("Your posting says");
  expect(answer).not.toContain("vetting");
});
