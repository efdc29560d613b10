import { describe, expect, test } from "vitest";
import { buildManifest } from "../notes/index.ts";
import { defaultPolicy } from "../policy/index.ts";
import { siteConfigSchema } from "../site/index.ts";
import { blockReplySchema, DIAL_STOPS, replyAsText } from "../turn/index.ts";
import { extendVoice } from "../voice/index.ts";
import { composeReply, quoteAbout } from "./index.ts";

const links = [
  { label: "CV", url: "https://example.com/ada.pdf" },
  { label: "Blog", url: "https://example.com/blog" },
];
const config = siteConfigSchema.parse({
  owner: { name: "Ada Quill", pronouns: "she/her", email: "ada@example.com", links },
});
const voice = extendVoice(config.voice, defaultPolicy);
const REFUSAL = "That's not in my notes. You can ask Ada Quill directly at ada@example.com.";
const LONG = `${"This paragraph only takes up room in its section. ".repeat(7)}It is the filler.`;

function compose(notes: string, find, context = {}) {
  const { manifest } = buildManifest([{ name: "profile.md", text: notes }]);
  const passage = (text) => manifest.passages.find((each) => each.text.includes(text));
  const dials = { humor: 0, conciseness: 100 };
  const site = { config, manifest, voice };
  const { reply } = composeReply(find(passage), { site, dials, question: "", usedLines: [], seed: 1, ...context });
  expect(blockReplySchema.parse(reply)).toEqual(reply);
  return { ...reply, text: replyAsText(reply.answer) };
}

const found = (more) => ({ outcome: "full", statements: [], quotes: [], missing: [], ...more });
const quoting = (notes: string, cited: string, context = {}) =>
  compose(notes, (passage) => found({ quotes: [quoteAbout(passage(cited), cited)] }), context);
const roles = (notes: string, cited: string) =>
  quoting(notes, cited).answer[0].passages.map(({ role, text }) => `${role}: ${text === LONG ? "LONG" : text}`);

describe("a quotation", () => {
  test("is the whole passage under its heading, with the answering sentence highlighted", () => {
    const { answer, text } = quoting(
      "# Ada Quill\n## Kilns\nI fire pots. I built a wood kiln. It fell down.",
      "wood kiln",
    );
    expect(answer[0]).toMatchObject({
      heading: ["Kilns"],
      passages: [{ highlights: ["I built a wood kiln."], citation: 0 }],
    });
    expect(text).toBe("Under “Kilns”:\n> I fire pots. I built a wood kiln. It fell down. [1]");
  });

  test("brings all of a short section, and cites only what answers", () => {
    const notes = "# Kilns\nI trained in Hull. I liked it.\n\n- Built a kiln\n- It fell down";
    expect(roles(notes, "Built")).toEqual([
      "lead-in: I trained in Hull. I liked it.",
      "cited: Built a kiln",
      "context: It fell down",
    ]);
    expect(quoting(notes, "Built").citations).toHaveLength(1);
  });

  test("in a long section brings neighbours of one sentence, and folds the rest", () => {
    expect(roles(`# Kilns\n${LONG}\n\nI built a kiln.\n\nIt fell down.\n\nI swept up.`, "built")).toEqual([
      "rest: LONG",
      "cited: I built a kiln.",
      "context: It fell down.",
      "rest: I swept up.",
    ]);
  });

  test("of an item brings its lead-in, its parent, its sub-items and the sentence after the list", () => {
    const list =
      "Things I have not done:\n\n- Glazing\n- Firing\n  - Raku\n    - Except once\n  - Salt\n\nAll may change.";
    expect(roles(`# Skills\n${LONG}\n\n${list}`, "Raku")).toEqual([
      "rest: LONG",
      "lead-in: Things I have not done:",
      "rest: Glazing",
      "context: Firing",
      "cited: Raku",
      "context: Except once",
      "rest: Salt",
      "context: All may change.",
    ]);
  });

  test("keeps each of a section's lists under its own lead-in", () => {
    expect(quoting("# Tools\nI use:\n\n- Clay\n\nI never use:\n\n- Plaster", "Clay").text).toBe(
      "Under “Tools”:\n> I use:\n> - Clay [1]\n> I never use:\n> - Plaster",
    );
  });

  test("brings a parent section's short introduction, and not a long one or a sibling's", () => {
    const notes = `# Work\n${LONG}\n## Real\nI sold pots.\n## Ideas\nNone of these was made.\n### Kiln\nA solar kiln.`;
    expect(roles(notes, "solar")).toEqual(["context: None of these was made.", "cited: A solar kiln."]);
  });

  test("does not put that introduction under the heading, which could deny it", () => {
    const { text } = quoting("# Work\nI sold pots.\n## Things I have not done\nFired a kiln.", "kiln");
    expect(text).toContain("not done”:\n> Fired a kiln. [1]\nAbove that heading:\n> I sold pots.");
  });

  test("does not bring the summary that stands under the owner's name", () => {
    expect(roles("# Ada Quill\nPotter, in Hull.\n## Kilns\nI built a kiln.", "built")).toEqual([
      "cited: I built a kiln.",
    ]);
  });

  test.each(DIAL_STOPS)("is the same at conciseness %i", (conciseness) => {
    const { text } = quoting("# Kilns\nI built a kiln.\n\nIt fell down.", "built", {
      dials: { humor: 0, conciseness },
    });
    expect(text).toMatch(/“Kilns”:\n> I built a kiln. \[1\]\n> It fell down.$/);
  });

  test("shows code as written", () => {
    expect(quoting("# Code\nI keep __init__.py empty, and use List<String> and a[1].", "empty").text).toContain(
      "I keep __init__.py empty, and use List<String> and a[1].",
    );
  });

  test("from a paragraph of 36,000 words is short", () => {
    const notes = `# Diary\n${Array.from({ length: 6000 }, (_, day) => `On day ${day} I threw pots.`).join(" ")}`;
    expect(JSON.stringify(quoting(notes, "day 3000 ")).length).toBeLessThan(12_000);
  });
});

describe("an outcome", () => {
  const reply = (finding, context = {}) => compose("# Kilns\nI built a kiln.", () => finding, context);

  test("a search that misses claims less than a model that read everything", () => {
    const none = { outcome: "none", missing: ["raku", "salt", "soda"] };
    expect(reply(found(none)).text).toBe(`I found nothing on raku, salt or soda.\n${REFUSAL}`);
    expect(reply(found({ ...none, byModel: true })).text).toBe(
      `The notes don't mention raku, salt or soda.\n${REFUSAL}`,
    );
  });

  test("the refusal sentence comes after every notice, and only in a gap", () => {
    const notices = { declinedPart: true, detailsLeft: true, dials: { humor: 100, conciseness: 0 } };
    expect(reply(found({ outcome: "none" }), notices).text).toMatch(
      new RegExp(`saved for Ada Quill.\\n\\n${REFUSAL}$`),
    );
    for (const outcome of ["declined", "blocked", "timeout"]) {
      const { text } = reply({ outcome }, notices);
      expect([text.includes("ada@example.com"), text.includes("not in my notes")]).toEqual([true, false]);
    }
  });

  test("a request for the resume gets that link alone", () => {
    expect(reply({ outcome: "smalltalk", kind: "resume" }).answer).toMatchObject([
      { type: "contact", links: [links[0]] },
    ]);
  });

  test("an aside is dropped beside what is no laughing matter", () => {
    const worded = (passage) =>
      found({
        byModel: true,
        aside: "Ha.",
        statements: [{ text: "She built a kiln.", evidence: [passage("kiln").id] }],
      });
    const asked = (question) => compose("# Kilns\nI built a kiln.", worded, { question }).text;
    expect(asked("Any kilns?")).toBe("She built a kiln. [1]\n\n_Ha._");
    expect(asked("Any kilns since the funeral?")).toBe("She built a kiln. [1]");
  });
});
