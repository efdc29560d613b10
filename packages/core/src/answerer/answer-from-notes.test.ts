import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildManifest, passageById } from "../notes/index.ts";
import { answerToMarkdown, CONSOLE_FILE } from "../site/index.ts";
import { answerFromNotes } from "./index.ts";
import { files, manifest, owner } from "./notes.test.fixture.ts";

const STOPS = [100, 75, 50, 25, 0] as const;

function ask(question, { history = [], conciseness = 50, notes = manifest } = {}) {
  const found = answerFromNotes({ manifest: notes, owner, question, history, conciseness, today: "2026-06-15" });
  const quoted = found.quotes.filter(({ related }) => !related).map(({ passage }) => passage);
  const texts = [...found.statements.map(({ text }) => text), ...quoted.map((id) => passageById(notes, id).text)];
  const evidence = [...found.statements.flatMap((statement) => statement.evidence), ...quoted];
  return { ...found, texts, first: texts[0], exchange: { question, said: texts.join(" "), evidence } };
}

/** The answer to the last of some questions, asked in one conversation. */
function converse(...questions) {
  const history = [];
  for (const question of questions.slice(0, -1)) history.push(ask(question, { history }).exchange);
  return ask(questions.at(-1), { history });
}

describe("a question that the notes answer", () => {
  it.each([
    ["Tell me about yourself", "fourteen years"],
    ["Who is Rhea Baker?", "fourteen years"],
    ["How many years of experience does she have?", "fourteen years"],
    ["Where is she based?", "Dundee"],
    ["wher r u basd", "Dundee"],
    ["What languages does she speak?", "Polish"],
    ["What's her current role?", "site supervisor"],
    ["Has she ever been anyone's boss?", "crew of nine"],
    ["How many people does she manage?", "crew of nine"],
    ["What is her notice period?", "After four weeks"],
    ["What is her educational background?", "diploma"],
    ["What is her biggest weakness?", "too much"],
    ["How does she handle conflict?", "disagree"],
    ["Has she coached juniors?", "mentored"],
    ["Is she musical?", "fiddle"],
    ["Does she organize rotas?", "weekly rota"],
    ["Tell me about the harbor sheds", "harbour sheds"],
    ["Has she done a solar instalation on sheds?", "harbour sheds"],
    ["does she know pyhton", "Python"],
    ["Any CAD experience?", "AutoCAD"],
    ["Is she registered with the NIC?", "Inspection Council"],
    ["How many panels does the array have?", "640"],
    ["What gets Rhea out of a van at dawn?", "Coffee"],
    ["Tell me about\nthe library rewire", "central library"],
    ["We use AutoCAD heavily. Has she worked with it?", "AutoCAD"],
  ])("%j is answered in full", (question, words) => {
    expect(ask(question)).toMatchObject({ outcome: "full", first: expect.stringContaining(words) });
  });

  it.each(["Does she know Python and AutoCAD?", "Does she know Python? And can she use AutoCAD?"])(
    "%j gets both answers, even at the tersest stop",
    (question) => {
      const { outcome, texts } = ask(question, { conciseness: 100 });
      expect(outcome).toBe("full");
      expect(texts.toSorted()).toEqual(["I draw circuits in AutoCAD.", "I write test scripts in Python."]);
    },
  );

  it("finds an answer written in the console by a rewording of its question", () => {
    const text = answerToMarkdown({ question: "forklift experience", answer: "Never tried one." });
    const notes = buildManifest([...files, { name: CONSOLE_FILE, text }]).manifest;
    expect(ask("Has Rhea used forklifts?", { notes })).toMatchObject({ outcome: "full", first: "Never tried one." });
  });
});

describe("a question in other words than the notes'", () => {
  const text = `# More

## Guild work

I testified before a senate committee.

## Paperwork

I draw up the schedule of works and keep a test and inspection log.

## On the phone

With an angry customer I listen, apologise and offer a refund.

## What Tom did

Rebuilt the switchboard.

## Odds and ends

I wrote an article for a trade magazine last spring in Perth.

I hold a Safe Isolation Practice Permit.
`;
  const notes = buildManifest([...files, { name: "more.md", text }]).manifest;

  it.each([
    ["Any dealings with a ministry?", "senate"],
    ["Any SoW experience?", "schedule of works"],
    ["T&I?", "test and inspection"],
    ["Did she rebuild the switchboard?", "switchboard"],
    ["Which magazine printed her article?", "trade magazine"],
    ["Which magazine ran her article?", "trade magazine"],
  ])("%j finds its passage, but is not called answered", (question, words) => {
    expect(ask(question, { notes })).toMatchObject({ outcome: "partial", first: expect.stringContaining(words) });
  });

  it("is not sure of a similar word that two subjects share", () => {
    const text = "# Vans\n\nI cut the mileage.\n\n# Stores\n\nI cut the waste.";
    expect(ask("Has she reduced anything?", { notes: buildManifest([{ name: "a.md", text }]).manifest }).outcome).toBe(
      "partial",
    );
  });

  it("takes an amount only from a sentence on what was asked about", () => {
    const text = "# Fund\n\nA bequest paid for the roof. The hall seats 300.";
    const notes = buildManifest([{ name: "a.md", text }]).manifest;
    expect(["bequest", "hall"].map((thing) => ask(`How large was the ${thing}?`, { notes }).outcome)).toEqual([
      "partial",
      "full",
    ]);
  });

  it("shows nothing for a name that shares one word of a field with the notes", () => {
    const few = [{ name: "faq.md", text: "I write Go every day.\n\nI want a role on a small platform team." }];
    expect(ask("Has she used Kubernetes?", { notes: buildManifest(few).manifest }).outcome).toBe("none");
  });

  it.each([
    ["How does she placate someone rude?", "angry customer"],
    ["Where does she fall short?", "too much"],
    ["tl;dr?", "fourteen years"],
    ["SIPP?", "Safe Isolation"],
  ])("%j is answered in full", (question, words) => {
    expect(ask(question, { notes })).toMatchObject({ outcome: "full", first: expect.stringContaining(words) });
  });
});

describe("the current role", () => {
  const strays = { name: "working-style.md", text: "I train apprentices. One of them now works for a rival." };
  const past = "## Mate, Tay Sparks (2012-2019)\n\nI wired shops.\n\n";

  it.each([
    ...["2019 to present", "May 2019 - current", "since May 2019", "2019–", "2019 - "].map(
      (dates) => `## Senior Site Supervisor, Voltwright Solar and Storage Limited (${dates})\n\nI run the yard.`,
    ),
    "## Voltwright\n\nI am a site supervisor at the yard.",
    "## Voltwright\n\nSince 2019 she has been the supervisor of the yard.",
  ])("is found in %j, and not in a stray 'now'", (job) => {
    const notes = buildManifest([strays, { name: "profile.md", text: `# Rhea Baker\n\n${past}${job}` }]).manifest;
    expect(ask("What's her current role?", { notes })).toMatchObject({
      outcome: "full",
      texts: [expect.stringContaining("the yard")],
    });
  });
});

it.each(["How many years of experience do you have?", "Do you have experience with solar?", "Any experience abroad?"])(
  "the answer to %j is not taken for a list of past jobs",
  (heading) => {
    const notes = buildManifest([{ name: "faq.md", text: `# FAQ\n\n## ${heading}\n\nMore than most.` }]).manifest;
    expect(ask("Where has she worked before?", { notes }).outcome).not.toBe("full");
  },
);

describe("a question that they do not", () => {
  it.each([
    ["Does she know Python and Haskell?", "Python"],
    ["Does she know Go?", "Python"],
    ["Does she speak German?", "Polish"],
    ["Does she have a PhD?", "diploma"],
    ["How many years of Haskell experience does she have?", "fourteen years"],
    ["What voltage is the solar array?", "solar array"],
    ["What was the budget of the harbour array installation?", "solar array"],
    ["Which wholesalers did Tay Sparks use?", "three wholesalers"],
    ["How many shops did she wire for Tay Sparks?", "wired shops"],
    ["Did she install chargers at Tay Sparks?", "Tay Sparks"],
  ])("%j gets the closest passage as partial", (question, words) => {
    const { outcome, texts } = ask(question);
    expect(outcome).toBe("partial");
    expect(texts.join(" ")).toContain(words);
  });

  it.each(["What is the weather like?", "Does she know Haskell?", "Is she a baker?", "why?", ""])(
    "%j gets nothing",
    (question) => expect(ask(question).draft).toEqual({ outcome: "none", confidence: 1, sentences: [] }),
  );

  it("does not mend one name into another word", () => {
    expect(ask("Does she know Solr?").outcome).toBe("none");
  });

  it("never calls full what it did not read to the end", () => {
    expect(ask(`Does she know ${"Python ".repeat(200)}Haskell?`).outcome).toBe("partial");
    expect(ask(`Does she know Haskell? ${"Does she know Python? ".repeat(20)}`).outcome).toBe("partial");
  });
});

describe("a follow-up", () => {
  it("stays with the subject that was shown", () => {
    expect(converse("Tell me about the library rewire", "What was the result?").first).toContain("30 a year to 4");
    expect(converse("Tell me about the solar array", "What was the result?").first).toContain("38%");
    expect(converse("Tell me about the solar array", "How long did it take?").first).toContain("eleven weeks");
  });

  it("is partial when only another subject has the answer", () => {
    expect(converse("Tell me about the depot chargers", "What was the result?").outcome).toBe("partial");
  });

  it("leaves the subject when it names another", () => {
    expect(converse("Tell me about the solar array", "What about Python?").first).toContain("Python");
  });

  it("counts the subjects of the last list", () => {
    const { texts } = ask("What projects has she done?");
    expect(converse("What projects has she done?", "And the second one?").first).toBe(texts[1]);
    expect(converse("What projects has she done?", "And the second one?", "the first one").first).toBe(texts[0]);
    expect(converse("Where is she based?", "And the second one?").outcome).toBe("none");
  });

  it("tells more until nothing is left, and never repeats itself", () => {
    const history = [ask("How many panels does the array have?", { conciseness: 75 }).exchange];
    for (let turn = 0; turn < 5; turn++) history.push(ask("Tell me more", { history }).exchange);
    const shown = history.slice(1).flatMap(({ evidence }) => evidence);
    expect(history.map(({ said }) => said).join(" ")).toContain("eleven weeks");
    expect(new Set(shown).size).toBe(shown.length);
    expect(history.at(-1).evidence).toEqual([]);
  });

  it("tells the rest of a passage that was trimmed", () => {
    const history = [ask("How many panels does the array have?", { conciseness: 100 }).exchange];
    expect(ask("go on", { history, conciseness: 100 }).first).toContain("The roof needed strengthening");
  });

  it("has no more to tell after a gap, and starts from the top when nothing was said", () => {
    expect(converse("Where is she based?", "Does she know Haskell?", "Tell me more").outcome).toBe("none");
    expect(converse("Tell me more").first).toContain("fourteen years");
  });
});

describe("conciseness", () => {
  it("gives more at every stop, from the one sentence that answers", () => {
    const answers = STOPS.map((conciseness) => ask("Is she a site supervisor?", { conciseness }));
    expect(answers[0].texts).toEqual(["I am a site supervisor at Voltwright."]);
    const lengths = answers.map(({ exchange }) => exchange.said.length);
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => a - b));
  });

  it("takes its second sentence from the next passage when the first has no more to give", () => {
    const text = "# Welding\n\n- I weld steel gates.\n- I weld copper pipes.\n- I weld bicycle frames.";
    const notes = buildManifest([{ name: "skills.md", text }]).manifest;
    const counts = [100, 75, 50].map((conciseness) => ask("Can she weld?", { notes, conciseness }).texts.length);
    expect(counts).toEqual([1, 2, 3]);
  });

  it("grows by what stands under the same heading when one sentence answers", () => {
    const text = "# Kiln\n\nI fire raku.\n\nThe shed is brick.\n\nIt has a tin roof.\n\n# Bees\n\nI keep bees.";
    const notes = buildManifest([{ name: "skills.md", text }]).manifest;
    const counts = [100, 75, 50].map((conciseness) => ask("Has she fired raku?", { notes, conciseness }).texts.length);
    expect(counts).toEqual([1, 2, 3]);
  });

  it("adds nothing from other subjects to a partial answer", () => {
    expect(ask("Has she installed hydrogen chargers?", { conciseness: 0 }).texts.join(" ")).not.toContain(
      "Fault reports",
    );
  });

  it("always drafts what the adjudicator admits, with the same outcome at every stop", () => {
    const words = manifest.passages.flatMap(({ heading, text }) => `${heading} ${text}`.split(" "));
    const word = fc.oneof(
      fc.constantFrom(...words, "what", "how many", "it", "and", "?"),
      fc.string({ unit: "binary" }),
    );
    const property = fc.property(fc.array(word, { maxLength: 6 }), (parts) => {
      const question = parts.join(" ");
      const drafts = STOPS.map((conciseness) => ask(question, { conciseness }).draft);
      expect(new Set(drafts.map(({ outcome }) => outcome)).size).toBe(1);
      for (const draft of drafts) {
        expect(adjudicate(draft, { evidence: manifest.passages, question, owner })).toMatchObject({ admitted: true });
      }
    });
    fc.assert(property, { seed: 3, numRuns: 80 });
  });
});
