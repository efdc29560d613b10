import { describe, expect, test } from "vitest";
import { buildManifest } from "../notes/index.ts";
import { defaultPolicy } from "../policy/index.ts";
import { draftPostingFromNotes, judgePosting, postingPrompt } from "./index.ts";

/** A fictional person's notes. */
const NOTES = `# Work

## Fernway

I built the route planner in Go.

I wrote the shared Terraform modules.

I have used PostgreSQL for six years.

I spent ten years at Tallow, where I wrote Perl.

I negotiate with 14 suppliers.

I have 4 years of Python and 9 years of Java.

I helped with the billing migration.

I helped run the recovery drill.

The data science team built a forecasting model in Keras.

My manager is based in Leeds.

I write Ansible playbooks.

I held a forklift licence. It expired in 2021.

# Skills

I am learning Rust.

I speak conversational Spanish.

I built a machine learning pipeline.

I have never used Azure.

I have not run Ansible at any scale.

# Goals

- Publish a Haskell library

# Limits

Things I have never done:

- Negotiated a union contract

# Interests

I restore old bicycles.
`;

const { manifest } = buildManifest([{ name: "profile.md", text: NOTES }]);
const context = { manifest, owner: { name: "Ada Quill", pronouns: "she/her" }, policy: defaultPolicy };
const idOf = (text: string) => manifest.passages.find((passage) => passage.text.includes(text))?.id ?? "";
const postingOf = (...requirements: string[]) => ({ requirements, unread: 0, alsoAsked: "" });
const cite = (...texts: string[]) => ({ text: null, evidence: texts.map(idOf) });
const draftOf = (...sentences: object[]) => ({ coverage: "full", confidence: 0.9, sentences });

function judgeOne(requirement: string, candidate?: object) {
  const posting = postingOf(requirement);
  const { finding } = judgePosting(candidate ?? draftPostingFromNotes(posting, context), posting, context);
  const [judged] = finding && "requirements" in finding ? finding.requirements : [];
  const shown = judged?.sentences.flatMap((ruling) => ruling.shown.map(({ text }) => text));
  return { coverage: judged?.coverage, shown: shown?.join(" ") };
}

describe("without keys", () => {
  test.for([
    ["Strong experience with Go", "route planner in Go"],
    ["Build route planners", "route planner"],
    ["Proven Postgres skills", "PostgreSQL"],
    ["6 years of PostgreSQL", "six years"],
    ["5+ years of PostgreSQL", "six years"],
    ["3-5 years of PostgreSQL", "six years"],
    ["Terraform or Pulumi", "Terraform"],
    ["Go and PostgreSQL", "six years"],
    ["Machine learning pipelines", "machine learning"],
  ] as const)("covers in full: %s", ([requirement, shown]) => {
    expect(judgeOne(requirement)).toEqual({ coverage: "full", shown: expect.stringContaining(shown) });
  });

  test.for([
    ["a figure that is not stated", "5 years of Go", "in Go"],
    ["too few years", "10+ years of PostgreSQL", "six years"],
    ["a ceiling on years", "Up to 3 years of PostgreSQL", "six years"],
    ["years spent at an employer", "5+ years of Perl", "ten years"],
    ["a figure stated of something else", "9 years of Python", "4 years of Python"],
    ["one of two names", "Terraform and Pulumi", "Terraform"],
    ["a weaker verb", "Lead a billing migration", "helped with"],
    ["a strong verb under a weaker one", "Run our recovery drill", "helped run"],
    ["another deed", "Run our route planner", "built the route planner"],
    ["a requirement in the negative", "You do not use Terraform", "Terraform"],
    ["somebody else's work", "Experience with Keras", "data science team"],
    ["a level that is not stated", "Fluent Spanish", "conversational"],
    ["something being learnt", "Rust", "learning Rust"],
    ["something that has lapsed", "Forklift licence", "It expired in 2021."],
    ["a denial", "Azure", "never used Azure"],
    ["a denial in another passage", "Ansible", "not run Ansible"],
    ["a denial elsewhere of something partly covered", "5 years of Ansible", "not run Ansible"],
    ["a denial in the heading", "Negotiate union contracts", "union contract"],
    ["a goal", "Haskell", "Haskell library"],
  ] as const)("shows the evidence but is only partial for %s", ([, requirement, shown]) => {
    expect(judgeOne(requirement)).toEqual({ coverage: "partial", shown: expect.stringContaining(shown) });
  });

  test.for([
    "Experience with Kotlin",
    "Restore database backups",
    "Document data models",
    "Kotlin modules",
    "A good attitude",
    "Empathy with suppliers",
  ])("shows nothing for a requirement that only shares a word: %s", (requirement) => {
    expect(judgeOne(requirement)).toEqual({ coverage: "none", shown: "" });
  });

  test.for([
    ["Control costs and manage suppliers", "14 suppliers"],
    ["Experience with infrastructure as code", "Terraform"],
  ] as const)("shows the nearest passage when nothing bears on the whole of: %s", ([requirement, shown]) => {
    expect(judgeOne(requirement)).toEqual({ coverage: "near", shown: expect.stringContaining(shown) });
  });

  test("finds a passage that is on a requirement's subject in other words", () => {
    const text = `${NOTES}\n# Triage\n\nWhen deadlines collide, I start with the most urgent.`;
    const notes = { ...context, manifest: buildManifest([{ name: "profile.md", text }]).manifest };
    const posting = postingOf("Ability to juggle competing deadlines", "Negotiate property leases");
    const { finding } = judgePosting(draftPostingFromNotes(posting, notes), posting, notes);
    expect(finding).toMatchObject({
      requirements: [
        { coverage: "near", sentences: [{ shown: [{ text: expect.stringContaining("most urgent") }] }] },
        { coverage: "none" },
      ],
    });
  });

  test("does not take somebody's manager for management", () => {
    expect(judgeOne("Management experience").coverage).not.toBe("full");
  });
});

describe("a model's candidate", () => {
  test("is not believed about coverage or relevance", () => {
    expect(judgeOne("Experience with Kotlin", draftOf(cite("in Go")))).toEqual({ coverage: "none", shown: "" });
    expect(judgeOne("Mentor junior staff", draftOf(cite("bicycles")))).toEqual({ coverage: "none", shown: "" });
    expect(judgeOne("5 years of Go", draftOf(cite("in Go", "bicycles")))).toEqual({
      coverage: "partial",
      shown: "I built the route planner in Go.",
    });
  });

  test("cannot hide a denial by citing another passage", () => {
    expect(judgeOne("Ansible", draftOf(cite("playbooks")))).toEqual({
      coverage: "partial",
      shown: "I write Ansible playbooks. I have not run Ansible at any scale.",
    });
  });

  test.for([
    ["too few", draftOf(cite("in Go", "bicycles"))],
    ["too many", draftOf(cite("in Go"), cite(), cite("bicycles"), cite())],
  ] as const)("with %s entries has its passages set beside the requirements that they bear on", ([, candidate]) => {
    expect(judgePosting(candidate, postingOf("Kotlin", "Go", "Terraform"), context).finding).toMatchObject({
      requirements: [{ coverage: "none" }, { coverage: "full" }, { coverage: "none" }],
    });
  });

  test("never has its own wording shown", () => {
    const drafted = { ...cite("in Go"), text: "She built the route planner in Go and it was a triumph." };
    expect(judgeOne("Go", draftOf(drafted)).shown).toBe("I built the route planner in Go.");
  });

  test.for([
    ["an invented id", draftOf(cite(), { text: null, evidence: ["qzz999"] }), { gate: "evidence", sentence: 1 }],
    [
      "an invented figure",
      draftOf(cite(), { ...cite("in Go"), text: "She has 5 years of Go." }),
      { gate: "evidence", sentence: 1 },
    ],
    [
      "a verdict with no citation",
      draftOf(cite(), { text: "She does not have it.", evidence: [] }),
      { gate: "evidence", sentence: 1 },
    ],
    ["low confidence", { ...draftOf(cite(), cite("in Go")), confidence: 0.1 }, { gate: "confidence" }],
    ["truncated output", '{"coverage": "full", "sent', { gate: "schema" }],
  ] as const)("is rejected whole for %s", ([, candidate, failure]) => {
    expect(judgePosting(candidate, postingOf("Kotlin", "Go"), context)).toEqual({
      verdict: { admitted: false, failures: expect.arrayContaining([expect.objectContaining(failure)]) },
    });
  });
});

test("a posting is full only when every requirement is, and all were compared", () => {
  const outcomeOf = (posting: ReturnType<typeof postingOf>) =>
    judgePosting(draftPostingFromNotes(posting, context), posting, context).finding?.outcome;
  expect(outcomeOf(postingOf("Go", "Terraform"))).toBe("full");
  expect(outcomeOf(postingOf("Go", "Kotlin"))).toBe("partial");
  expect(outcomeOf(postingOf("Scala", "Kotlin"))).toBe("partial");
  expect(outcomeOf({ ...postingOf("Go", "Terraform"), unread: 1 })).toBe("partial");
});

test("the prompt numbers the requirements and asks for one entry each", () => {
  const prompt = postingPrompt(postingOf("Go", "Kotlin"));
  expect(prompt).toContain("exactly 2 sentences");
  expect(prompt).toMatch(/\n1\. Go\n2\. Kotlin$/);
});
