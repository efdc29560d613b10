import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseAnswer } from "../../../client/src/answer.ts";
import { adjudicate, type Ruling } from "../adjudicator/index.ts";
import type { Manifest } from "../notes/index.ts";
import { defaultPolicy } from "../policy/index.ts";
import { siteConfigSchema } from "../site/index.ts";
import type { DialStop, Finding } from "../turn/index.ts";
import { extendVoice } from "../voice/index.ts";
import { composeReply, type ReplyContext, refusalSentence } from "./index.ts";

const REFUSAL = "That's not in my notes. You can ask Ada Quill directly at ada@example.com.";
const STOPS: DialStop[] = [0, 25, 50, 75, 100];
const links = [{ label: "Code", url: "https://example.com/ada_q" }];
const config = siteConfigSchema.parse({
  owner: { name: "Ada Quill", pronouns: "she/her", email: "ada@example.com", links },
});
const voice = extendVoice(config.voice, defaultPolicy);

const manifestOf = (passages: Record<string, [heading: string, text: string]>): Manifest => ({
  format: 1,
  words: 0,
  passages: Object.entries(passages).map(([id, [heading, text]]) => ({
    id,
    heading,
    text,
    anchor: `at-${id}`,
    kind: "paragraph",
    file: "working-style.md",
    links: [],
    section: 0,
    level: 1,
    depth: 0,
  })),
});
const manifest = manifestOf({
  planner: ["Projects > Planner", "I built the planner in Go. It cut fuel costs by 12%. Drivers liked it."],
  maps: ["Projects > Planner", "I drew its maps."],
  tests: ["Projects > Planner", "I wrote its tests."],
  billing: ["Projects > Billing", "I moved billing to Kafka."],
  clearance: ["Ada Quill > Checks", "I held a clearance. It lapsed in 2021."],
  never: ["Skills > Things I have not used:", "Rust"],
  bare: ["", "I write notes."],
  loss: ["Work", "A patient died on my first shift."],
});
const textOf = (id: string) => manifest.passages.find((passage) => passage.id === id)?.text ?? "";
const quotation = (id: string, text = textOf(id)) => ({ kind: "quotation", text, evidence: [id] }) as const;
const quoted = (id: string, text?: string): Ruling => ({ as: "quoted", shown: [quotation(id, text)] });
const proved = (text: string, ...evidence: string[]): Ruling => ({
  as: "drafted",
  shown: [{ kind: "proved", text, evidence }],
});
const full = (...sentences: Ruling[]): Finding => ({ outcome: "full", sentences });

type Options = Partial<ReplyContext> & { humor?: DialStop; conciseness?: DialStop };
const compose = (finding: Finding, { humor = 0, conciseness = 50, ...rest }: Options = {}) =>
  composeReply(finding, {
    config,
    manifest,
    voice,
    dials: { humor, conciseness },
    question: "Tell me about Ada",
    declinedPart: false,
    unansweredPart: false,
    detailsLeft: false,
    usedLines: [],
    seed: 0,
    origin: "",
    ...rest,
  });
const answerTo = (finding: Finding, options?: Options) => compose(finding, options).reply.answer;
const kindsOf = (answer: string) => parseAnswer(answer).map(({ kind }) => kind);

const POSTING: Finding = {
  outcome: "partial",
  requirements: [
    { text: "5 years of Go", coverage: "partial", sentences: [quoted("planner", "I built the planner in Go.")] },
    { text: "Kafka", coverage: "full", sentences: [quoted("billing")] },
    { text: "A forklift licence", coverage: "none", sentences: [] },
  ],
};
const SMALL_TALK = ["greeting", "thanks", "goodbye", "about-bot", "reach-owner", "details-left", "other"] as const;
const OUTCOMES: [Finding, string][] = [
  [full(quoted("planner")), "full"],
  [{ outcome: "partial", sentences: [quoted("planner")] }, "partial"],
  [POSTING, "partial"],
  [full({ as: "dropped", shown: [] }), "none"],
  [{ outcome: "none" }, "none"],
  [{ outcome: "declined" }, "declined"],
  [{ outcome: "blocked" }, "unavailable"],
  [{ outcome: "timeout" }, "unavailable"],
  ...SMALL_TALK.map((kind): [Finding, string] => [{ outcome: "smalltalk", kind }, "smalltalk"]),
];

describe("outcomes", () => {
  test("the refusal sentence is frozen", () => expect(refusalSentence(config.owner)).toBe(REFUSAL));

  test("each has its coverage and one joke at most, and ends with the refusal sentence exactly when it is a gap", () => {
    const stop = fc.constantFrom(...STOPS);
    const options = fc.record({
      humor: stop,
      conciseness: stop,
      declinedPart: fc.boolean(),
      detailsLeft: fc.boolean(),
      seed: fc.nat(),
    });
    const holds = fc.property(fc.constantFrom(...OUTCOMES), options, ([finding, coverage], chosen) => {
      const { reply } = compose(finding, chosen);
      const isGap = ["none", "partial"].includes(coverage);
      expect(reply.coverage).toBe(coverage);
      expect(reply.answer).toMatch(/^[^{}]+$/);
      expect([reply.answer.endsWith(REFUSAL), reply.answer.includes("not in my notes")]).toEqual([isGap, isGap]);
      const kinds = kindsOf(reply.answer);
      expect(kinds.filter((kind) => kind === "joke").length).toBeLessThanOrEqual(chosen.humor === 0 ? 0 : 1);
      if (coverage !== "none") expect(kinds[0]).not.toBe("joke");
    });
    fc.assert(holds, { seed: 1, numRuns: 600 });
  });

  test("the two unavailable lines differ, and ignore the dials", () => {
    const lines = (["blocked", "timeout"] as const).flatMap((outcome) =>
      STOPS.map((humor) => answerTo({ outcome }, { humor, seed: humor })),
    );
    expect(new Set(lines).size).toBe(2);
  });

  test("a mixed message gets the answer, the decline and word that the details are saved", () => {
    const answer = answerTo(full(proved("Ada moved billing to Kafka.", "billing")), {
      humor: 100,
      declinedPart: true,
      detailsLeft: true,
    });
    expect(answer.split("\n\n")).toEqual([
      "Ada moved billing to Kafka. [1]",
      "As for the personal part: not my department. That belongs to Ada.",
      "Your details are saved for Ada Quill.",
    ]);
  });

  test("leaving details gets one plain line at any humor", () => {
    const answer = answerTo({ outcome: "smalltalk", kind: "details-left" }, { humor: 100, detailsLeft: true });
    expect(answer).toBe("Your details are saved for Ada Quill.");
  });

  test("asking how to reach the owner gets the address and links", () => {
    expect(answerTo({ outcome: "smalltalk", kind: "reach-owner" })).toBe(
      "Contact details for Ada Quill:\nEmail: ada@example.com\nCode: https://example.com/ada_q",
    );
  });
});

describe("evidence", () => {
  test("is numbered in order, and says when it moves to another heading", () => {
    const finding = full(
      proved("Ada built the planner in Go.", "planner"),
      proved("Ada moved billing to Kafka.", "billing"),
      quoted("never"),
    );
    const { reply, said, evidence } = compose(finding, { origin: "https://pats.example" });
    expect(reply.answer.split("\n\n")).toEqual([
      "Ada built the planner in Go. [1]",
      "Separately, under “Projects › Billing”:\nAda moved billing to Kafka. [2]",
      "Separately, under “Skills › Things I have not used”:\n> Rust [3]",
    ]);
    expect(reply.citations[0]).toEqual({
      label: "Projects › Planner",
      excerpt: textOf("planner"),
      url: "https://pats.example/evidence/at-planner#passage",
    });
    expect(said).toBe("Ada built the planner in Go. Ada moved billing to Kafka. Rust");
    expect(evidence).toEqual(["planner", "billing", "never"]);
  });

  test("without a heading stands under its file's name", () => {
    expect(answerTo(full(quoted("bare")))).toBe("Source, “Working style”:\n> I write notes. [1]");
  });

  test("that opens with a pronoun is set apart from a passage that it did not follow", () => {
    const options = {
      manifest: manifestOf({ a: ["Work", "I made a kiln."], b: ["Work", "I made a loom."], c: ["Work", "It broke."] }),
    };
    const after = (id: string, text: string) => answerTo(full(quoted(id, text), quoted("c", "It broke.")), options);
    expect(after("a", "I made a kiln.")).toContain("[1]\n\nSeparately, under “Work”:\n> It broke.");
    expect(after("b", "I made a loom.")).toContain("[1]\n> It broke.");
  });

  test("that repeats or overlaps is shown once, in the owner's order", () => {
    const finding = full(
      quoted("planner", "It cut fuel costs by 12%. Drivers liked it."),
      quoted("planner", "I built the planner in Go. It cut fuel costs by 12%."),
      quoted("maps"),
      quoted("planner", "Drivers liked it."),
    );
    expect(answerTo(finding)).toBe(`Source, “Projects › Planner”:\n> ${textOf("planner")} [1]\n> I drew its maps. [2]`);
  });
});

test.each(STOPS.slice(0, 3))(
  "a proved sentence stays right after what it points at, at conciseness %i",
  (conciseness) => {
    const built = quoted("planner", "I built the planner in Go.");
    const answer = answerTo(full(built, quoted("maps"), built, proved("It cut fuel costs by 12%.", "planner")), {
      conciseness,
    });
    expect(answer).toMatch(/> I built the planner in Go\. \[1\]\n\nIt cut fuel costs by 12%\. \[1\]$/);
  },
);

describe("conciseness", () => {
  test("has five stops, each shorter than the last", () => {
    const finding = full(quoted("billing"), quoted("bare"), quoted("planner", "I built the planner in Go."));
    const lengths = STOPS.map((conciseness) => compose(finding, { conciseness }).said.length);
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => b - a));
  });

  test.each(STOPS)("keeps a caveat at %i", (conciseness) => {
    const shown = [...proved("Ada held a clearance.", "clearance").shown, quotation("clearance", "It lapsed in 2021.")];
    expect(answerTo(full({ as: "drafted", shown }, quoted("billing")), { conciseness })).toContain(
      "Ada held a clearance. [1]\n\nThe notes add, under “Checks”:\n> It lapsed in 2021. [1]",
    );
  });

  test("does not name a heading twice running", () => {
    const shown = [...proved("Ada held a clearance.", "clearance").shown, quotation("clearance", "It lapsed in 2021.")];
    expect(answerTo(full(quoted("billing"), { as: "drafted", shown }), { conciseness: 50 })).toContain(
      "under “Checks”:\nAda held a clearance. [2]\n\nThe notes add:\n> It lapsed in 2021. [2]",
    );
  });

  test("keeps a caveat that the draft states in a later sentence", () => {
    const drafted = [
      ["Ada held a clearance.", "clearance"],
      ["It lapsed in 2021.", "clearance"],
      ["Ada drew its maps.", "maps"],
    ];
    const candidate = {
      coverage: "full",
      confidence: 1,
      sentences: drafted.map(([text, id]) => ({ text, evidence: [id] })),
    };
    const verdict = adjudicate(candidate, { evidence: manifest.passages, question: "", owner: config.owner });
    const { said } = compose(full(...(verdict.admitted ? verdict.sentences : [])), { conciseness: 100 });
    expect(said).toMatch(/held a clearance\. It lapsed in 2021\.$/);
  });

  test("gives each question of a message its line", () => {
    const finding = full(quoted("maps"), quoted("bare"), quoted("billing"));
    expect(
      compose(finding, { conciseness: 100, question: "What did she draw, and what does she write?" }).evidence,
    ).toEqual(["maps", "bare"]);
  });

  test("never cuts half of what was asked", () => {
    const finding = full(quoted("planner"), quoted("billing"), quoted("bare"));
    expect(compose(finding, { conciseness: 100, question: "Has she used Go and Kafka?" }).evidence).toEqual([
      "planner",
      "billing",
    ]);
  });
});

describe("humor", () => {
  test.each([
    full(proved("Ada drew its maps.", "maps")),
    full(quoted("maps")),
    { outcome: "none" },
    { outcome: "declined" },
  ] as Finding[])("has five different stops with the same facts ($outcome)", (finding) => {
    const replies = STOPS.map((humor) => compose(finding, { humor }));
    expect(new Set(replies.map(({ reply }) => reply.answer)).size).toBe(5);
    expect(new Set(replies.map(({ said }) => said)).size).toBe(1);
  });

  test("makes no joke beside a grave matter", () => {
    expect(kindsOf(answerTo(full(quoted("loss")), { humor: 100 }))).toEqual(["quotation"]);
    expect(answerTo({ outcome: "none" }, { humor: 100, question: "Has she worked in a hospice?" })).toBe(REFUSAL);
  });
});

describe("a posting", () => {
  test("comes back requirement by requirement, with no joke", () => {
    const { reply, said } = compose(POSTING, { humor: 100, conciseness: 100 });
    expect(reply.answer.split("\n\n").slice(1)).toEqual([
      "Your posting says: “5 years of Go”",
      "Under “Projects › Planner”:\n> I built the planner in Go. [1]",
      "Anything beyond that is not covered in the notes.",
      "Your posting says: “Kafka”",
      "Under “Projects › Billing”:\n> I moved billing to Kafka. [2]",
      "Your posting says: “A forklift licence”",
      "This is not covered in the notes.",
      REFUSAL,
    ]);
    expect(kindsOf(reply.answer).join(" ")).toBe(
      "text requirement quotation uncovered requirement quotation requirement uncovered gap",
    );
    expect(said).not.toContain("5 years");
  });

  test("says how many requirements were left out", () => {
    expect(answerTo({ ...POSTING, unread: 3 } as Finding)).toContain("The last 3 requirements were not compared");
  });
});

test("no text of the owner's or the visitor's passes for HTML, a citation, a joke, a quotation or a gap", () => {
  const pieces = [
    "[1]",
    "[",
    "2",
    "]",
    "_",
    "> ",
    "<b>",
    "<",
    "img",
    "</b>",
    "\n\n",
    "\r",
    "\u2028",
    "\u202E",
    " ",
    "”",
    "$&",
    "{heading}",
    "Your posting says: “",
    REFUSAL,
  ];
  const hostile = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 })
    .map((parts) => parts.join(""))
    .filter((text) => /[^\s\u202E]/.test(text));
  const holds = fc.property(hostile, (text) => {
    const options = { manifest: manifestOf({ a: [text, text] }) };
    const answers = [
      [answerTo(full(proved(text, "a")), options), "text"],
      [answerTo(full(quoted("a", text)), options), "quotation"],
      [
        answerTo(
          { outcome: "full", requirements: [{ text, coverage: "full", sentences: [quoted("a", text)] }] },
          options,
        ),
        "text requirement quotation",
      ],
    ] as const;
    for (const [answer, kinds] of answers) {
      expect(kindsOf(answer).join(" ")).toBe(kinds);
      expect(answer.match(/\[\d+\]/g)).toEqual(["[1]"]);
      expect(answer).not.toMatch(/<[a-z/]|That's not in my notes/);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 1000 });
});
