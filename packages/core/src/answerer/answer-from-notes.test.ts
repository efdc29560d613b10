import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildManifest, passageById } from "../notes/index.ts";
import { answerToMarkdown, CONSOLE_FILE } from "../site/index.ts";
import { answerFromNotes, searchNotes } from "./index.ts";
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
function converseOver(notes, questions) {
  const history = [];
  for (const question of questions.slice(0, -1)) history.push(ask(question, { history, notes }).exchange);
  return ask(questions.at(-1), { history, notes });
}

const converse = (...questions) => converseOver(manifest, questions);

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
    ["Can you verify that she knows AutoCAD?", "AutoCAD"],
    ["How nimble is she with AutoCAD?", "AutoCAD"],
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
      expect(texts.toSorted()).toEqual([
        "I draw circuits in AutoCAD.",
        "I write test scripts in Python. They go into a shared folder.",
      ]);
    },
  );

  it("finds an answer written in the console by a rewording of its question", () => {
    const text = answerToMarkdown({ question: "forklift experience", answer: "Never tried one." });
    const notes = buildManifest([...files, { name: CONSOLE_FILE, text }]).manifest;
    expect(ask("Has Rhea used forklifts?", { notes })).toMatchObject({ outcome: "full", first: "Never tried one." });
  });

  it("does not call that answer full for another deed with the same thing", () => {
    const text = answerToMarkdown({ question: "Can you drive a forklift?", answer: "Yes, since 2019." });
    const notes = buildManifest([...files, { name: CONSOLE_FILE, text }]).manifest;
    expect(ask("Can she drive forklifts?", { notes }).outcome).toBe("full");
    expect(ask("Can she repair a forklift?", { notes }).outcome).not.toBe("full");
  });
});

describe("a question in other words than the notes'", () => {
  const text = `# More

## Guild work

I testified before a senate committee.

## On the phone

With an angry customer I listen, apologise and offer a refund.

## Odds and ends

I wrote an article for a trade magazine last spring in Perth.

I hold a Safe Isolation Practice Permit.
`;
  const notes = buildManifest([...files, { name: "more.md", text }]).manifest;

  it.each([
    ["Any dealings with a ministry?", "senate"],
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

  it("takes a count only from a figure beside what is counted", () => {
    const text = "# Hall\n\nI wired the lights and 300 sockets were fitted later by the same crew that hung the doors.";
    const notes = buildManifest([{ name: "a.md", text }]).manifest;
    const outcomes = ["sockets", "doors"].map(
      (things) => ask(`How many ${things} are in the hall?`, { notes }).outcome,
    );
    expect(outcomes).toEqual(["full", "partial"]);
  });

  it("shows nothing for a name that shares one word of a field with the notes", () => {
    const few = [{ name: "faq.md", text: "I write Go every day.\n\nI want a role on a small platform team." }];
    expect(ask("Has she used Kubernetes?", { notes: buildManifest(few).manifest }).outcome).toBe("none");
  });

  it.each([
    ["How does she placate an angry customer?", "angry customer"],
    ["Where does she fall short?", "too much"],
    ["tl;dr?", "fourteen years"],
    ["SIPP?", "Safe Isolation"],
  ])("%j is answered in full", (question, words) => {
    expect(ask(question, { notes })).toMatchObject({ outcome: "full", first: expect.stringContaining(words) });
  });
});

describe("a question about the career", () => {
  const [now, before] = ["Voltwright, since 2019", "Tay Sparks, 2012 to 2019"];

  it.each([
    "Where has she worked?",
    "What experience does she have?",
    "Walk me through her CV",
    "Can you sum up her career so far?",
  ])("%j lists every job, even at the tersest stop", (question) => {
    const found = ask(question, { conciseness: 100 });
    expect(found).toMatchObject({ outcome: "full", layout: "list", texts: [`Site supervisor at ${now}`, before] });
  });

  it.each([
    [["What was her previous job?"], "Before Voltwright, Rhea was at Tay Sparks from 2012 to 2019."],
    [["What came before Voltwright?"], "Before Voltwright, Rhea was at Tay Sparks"],
    [["How long has she been with her current employer?"], "since 2019, which is about 7 years."],
    [["Where was she in 2015?"], "Rhea was at Tay Sparks from 2012 to 2019."],
    [["how long was she at tay sparks"], "Rhea was at Tay Sparks from 2012 to 2019, which is about 7 years."],
    [["What was her first job?", "How long was she there?"], "which is about 7 years."],
    [["Who is she with at the moment?", "And before that?"], "Before Voltwright, Rhea was at Tay Sparks"],
  ])("%j is worked out", (questions, text) => {
    expect(converse(...questions)).toMatchObject({ outcome: "full", texts: [expect.stringContaining(text)] });
  });

  it("does not give a job's length for the length of something done in it", () => {
    expect(converse("Does she organize rotas?", "For how long?").statements).toEqual([]);
  });

  it("quotes what it could not read, and works no order out", () => {
    const text =
      "# Experience\n\n- Buyer, Voltwright (2019–present)\n- Mate, Tay Sparks (2010–2012)\n\nBefore buying, the rigs.";
    const notes = buildManifest([{ name: "profile.md", text }]).manifest;
    expect(ask("Where has she worked?", { notes }).texts.at(-1)).toBe("Before buying, the rigs.");
    expect(ask("What was her previous job?", { notes }).statements).toEqual([]);
  });
});

describe("terse notes", () => {
  const notes = buildManifest([
    {
      name: "profile.md",
      text: `# Rhea Baker

vet nurse, 8 yrs. Dundee.

## Jobs

### Head Nurse, Small Animals, Swan Lane Hospital
2021 - present

- run the theatre list and the physiotherapy clinic, and order everything that the two of them need
- set up the puppy class

### Nurse, Firth Surgery
2017 - 2021

- nights, mostly
- left, the branch shut

## Things I am not good at

paperwork`,
    },
    {
      name: "projects.md",
      text: "# Projects\n\n## Best deal\n\nnew supplier for sutures. 3 months.\n\ntricky part was the old contract.\n\nspend down 12%.",
    },
    { name: "faq.md", text: "# FAQ\n\n## why\n\nno step up here\n\n## When can I start?\n\nJune" },
  ]).manifest;
  const last = (questions) => converseOver(notes, questions);

  it.each([
    [["Can she do physio?"], "physiotherapy"],
    [["Has she done any theatre?"], "theatre list"],
    [["Another topic: can she do physio?"], "physiotherapy"],
    [["What isn't she good at?"], "paperwork"],
    [["Why does she want to leave?"], "no step up"],
    [["How much notice does she need?"], "June"],
    [["What was her best deal?", "What was the toughest bit?"], "old contract"],
    [["What was her best deal?", "What difference did it make?"], "12%"],
    [["What did she do at Firth?", "Why did she go?"], "branch shut"],
    [["Which hospitals has she nursed at?"], "Head Nurse at Swan Lane Hospital"],
    [["Outline her career for me"], "Head Nurse at Swan Lane Hospital"],
    [["How long was she at the surgery?"], "about 4 years"],
    [["Where was she from 2018 to 2019?"], "Firth Surgery"],
  ])("%j is answered in full", (questions, words) => {
    expect(last(questions)).toMatchObject({ outcome: "full", first: expect.stringContaining(words) });
  });

  it("shows the opening line for where she is based", () => {
    expect(last(["Where is she based?"]).first).toContain("Dundee");
  });

  it.each([
    "Does she have a puppy?",
    "Does she keep swans?",
    "Has she given a conference talk?",
    "What are her strengths?",
    "Has she flown a plane?",
  ])("%j is not", (question) => expect(last([question]).outcome).not.toBe("full"));
});

describe("plainly written notes", () => {
  const text = `# Rhea Baker

## Experience

### Buyer, Voltwright

I joined Voltwright in March 2021.

I coordinated the move to a new warehouse.

### Barista, Beanery (2015–2019)

Early shifts.

## Remote work

I prefer remote work.`;
  const notes = buildManifest([{ name: "profile.md", text }]).manifest;

  it.each([
    ["Where is she working at the moment?", "I joined Voltwright in March 2021."],
    ["Has she co-ordinated a move?", "I coordinated the move to a new warehouse."],
    ["The role is 100% remote. Would that suit her?", "I prefer remote work."],
  ])("show for %j: %j", (question, passage) => expect(ask(question, { notes }).texts[0]).toBe(passage));

  it("know a job by either part of a heading that was kept whole", () => {
    expect(ask("How long was she at Beanery?", { notes }).statements[0].text).toContain("about 4 years");
  });
});

describe("a word in common", () => {
  const notes = buildManifest([
    {
      name: "profile.md",
      text: "# Work\n\nI brief the C-suite.\n\nI rely on the platform team, who run our Terraform.\n\nI rang masons for rates.\n\nI deploy to Google Cloud.",
    },
    {
      name: "interests.md",
      text: "# Away\n\nI bought a clock at an estate sale.\n\nI cycle along Lake Michigan.\n\nI collect forms. The oldest is a dog licence.",
    },
  ]).manifest;

  it.each([
    "Does she have sales experience?",
    "How deep is Lake Michigan?",
    "Does she know C?",
    "Does she have a dog?",
    "Is she a mason?",
    "Did she work at Google?",
  ])("is no answer to %j", (question) => expect(ask(question, { notes }).outcome).toBe("none"));

  it("is no full answer when the work was someone else's", () => {
    expect(ask("Has she used Terraform?", { notes }).outcome).toBe("partial");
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
    ["Does she speak German?", "Polish"],
    ["Does she have a PhD?", "diploma"],
    ["What voltage is the solar array?", "harbour"],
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
    (question) => expect(ask(question)).toMatchObject({ outcome: "none", texts: [] }),
  );

  it.each([
    ["Does she know Python and Haskell?", ["Haskell"]],
    ["What was the budget of the harbour array?", ["budget"]],
    ["Has she used Siemens PLCs?", ["Siemens PLCs"]],
  ])("%j is told what is missing", (question, missing) => expect(ask(question).missing).toEqual(missing));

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
    expect(ask("What projects has she done?").texts).toEqual([
      "Harbour solar array",
      "Library rewire",
      "Depot chargers",
    ]);
    expect(converse("What projects has she done?", "And the second one?").first).toContain("central library");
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

  it("has no more to tell after a gap, and starts from the top when nothing was said", () => {
    expect(converse("Where is she based?", "Does she know Haskell?", "Tell me more").outcome).toBe("none");
    expect(converse("Tell me more").first).toContain("fourteen years");
  });
});

describe("conciseness", () => {
  it("never adds to a narrow answer, and offers related notes only at 25 and 0", () => {
    const answers = STOPS.map((conciseness) => ask("Has she worked on solar?", { conciseness }));
    expect(answers.map(({ texts }) => texts.length)).toEqual([1, 1, 1, 1, 1]);
    expect(answers.map(({ quotes }) => quotes.length - 1)).toEqual([0, 0, 0, 1, 3]);
  });

  it("tells more of a whole subject when there is room", () => {
    const counts = [100, 50].map(
      (conciseness) => ask("Tell me about the library rewire", { conciseness }).texts.length,
    );
    expect(counts).toEqual([1, 2]);
  });

  it("highlights the sentence that answers, with a denial that follows it", () => {
    const text = "# School\n\nI like maths. People assume that I have an MBA. I don't.";
    const { quotes } = ask("Does she have an MBA?", { notes: buildManifest([{ name: "a.md", text }]).manifest });
    expect(quotes[0].highlights).toEqual(["People assume that I have an MBA.", "I don't."]);
  });
});

it("gives any message the same outcome at every stop, in the notes' and the visitor's own words", () => {
  const words = manifest.passages.flatMap(({ heading, text }) => `${heading} ${text}`.split(" "));
  const grammar = fc.constantFrom("what", "how many", "it", "and", "?", "before", "job", "how long", "she", "why");
  const message = fc.array(fc.oneof(fc.constantFrom(...words), grammar, fc.string({ unit: "binary" })), {
    maxLength: 6,
  });
  const property = fc.property(message, message, (earlier, parts) => {
    const [history, question] = [[ask(earlier.join(" ")).exchange], parts.join(" ")];
    const answers = STOPS.map((conciseness) => ask(question, { conciseness, history }));
    expect(new Set(answers.map(({ outcome }) => outcome)).size).toBe(1);
    for (const { passage, highlights = [] } of answers.flatMap(({ quotes }) => quotes))
      for (const sentence of highlights) expect(passageById(manifest, passage).text).toContain(sentence);
    for (const phrase of answers[0].missing)
      expect(question.replace(/\s+/g, " ")).toContain(phrase.replace(/\s+/g, " "));
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});

it("finds passages for a requirement, and says which are direct and which deny it", () => {
  const text = "# Tools\n\nI draw in AutoCAD.\n\nI have never used Revit.";
  const notes = buildManifest([{ name: "a.md", text }]).manifest;
  const hits = ["AutoCAD", "Revit", "AutoCAD and Navisworks"].map((each) => searchNotes(notes, each, 1)[0]);
  expect(hits.map(({ direct, denied }) => [direct, denied])).toEqual([
    [true, false],
    [true, true],
    [false, false],
  ]);
});
