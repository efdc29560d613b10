import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { extendPolicy, policyExtensionSchema } from "../policy/index.ts";
import { buildManifest, evidenceUrl, findPassage, followAnchor, passageById } from "./index.ts";

const build = (text: string) => buildManifest([{ name: "profile.md", text }]);
const read = (text: string) => build(text).manifest.passages.map(({ heading, text }) => `${heading} | ${text}`);

const LONG = "I bake rye at dawn. ".repeat(7).trim();

describe("passages", () => {
  it.each<[string, string, string[]]>([
    [
      "heading paths",
      "# A\n\n## B\n\nOne\ntwo.\n\n### C\n\nThree.\n\n## D\n\nFour.",
      ["A > B | One two.", "A > B > C | Three.", "A > D | Four."],
    ],
    [
      "superscripts and colours",
      "My 2<sup>nd</sup> run of \u001B[31m10<sup>6</sup>\u001B[0m.",
      ["Profile | My 2nd run of 10^6."],
    ],
    ["no headings", "I bake.", ["Profile | I bake."]],
    [
      "a list's introduction",
      "# A\n\nThings I have not used:\n\n- Rust\n- Zig\n\nI bake.",
      ["A > Things I have not used | Rust", "A > Things I have not used | Zig", "A | I bake."],
    ],
    [
      "an introduction that ends a paragraph",
      "# A\n\nI bake. I have never made:\n1. Stollen",
      ["A | I bake.", "A > I have never made | Stollen"],
    ],
    ["an introduction with no colon", "# A\n\nNot yet tried\n\n- Rust", ["A > Not yet tried | Rust"]],
    [
      "an introduction that is a sentence",
      "# A\n\nI have used none of these.\n\n- Rust",
      ["A | I have used none of these.", "A > I have used none of these. | Rust"],
    ],
    ["an introduction straight after a list", "# A\n\n- Go\nNever used:\n- Rust", ["A | Go", "A > Never used | Rust"]],
    [
      "nested lists",
      "# A\n\n- Goals:\n  - Lead a team\n    - by 2030\n- Mill Bakery\n\t- Ran the ovens",
      [
        "A > Goals | Lead a team",
        "A > Goals > Lead a team | by 2030",
        "A | Mill Bakery",
        "A > Mill Bakery | Ran the ovens",
      ],
    ],
    ["an item of two paragraphs", "# A\n\n- I held a licence.\n\n  It lapsed.", ["A | I held a licence. It lapsed."]],
    [
      "table rows",
      "# A\n\n| Tool | Years | |\n|-|-|-|\n| **Go** | 6 | daily |\n<!-- x -->\n| C | | |",
      ["A | Tool: Go; Years: 6; daily", "A | Tool: C"],
    ],
    [
      "bold lines as headings",
      "**Goals**\nLead a team.\n\n**Mill**\n\n**Baker**\n\n- Ran the ovens",
      ["Goals | Lead a team.", "Mill > Baker | Ran the ovens"],
    ],
    [
      "a paste from Word",
      "EXPERIENCE\nI ran the “Mill”\u00A0bakery.\nI have never made:\n\uF0B7\tStollen\no\twith marzipan\n•\tPanettone",
      [
        "EXPERIENCE | I ran the “Mill” bakery.",
        "EXPERIENCE > I have never made | Stollen",
        "EXPERIENCE > I have never made > Stollen | with marzipan",
        "EXPERIENCE > I have never made | Panettone",
      ],
    ],
    [
      "a CV whose titles touch their text",
      "PROFILE\nI bake.\n\nEducation & training\nBA Music, Cork, 2005\nLevel 3 Patisserie, 2008\n\nWHAT I WANT\nA mill.",
      [
        "PROFILE | I bake.",
        "Education & training | BA Music, Cork, 2005; Level 3 Patisserie, 2008",
        "WHAT I WANT | A mill.",
      ],
    ],
    [
      "lines that only look like titles",
      "# A\n\nSQL\nPython\n\nBaker at\nThe Mill",
      ["A | SQL; Python", "A | Baker at The Mill"],
    ],
    [
      "questions and answers in any dress",
      "# A\n\n**Do you drive?**\nYes.\n\nDo you weld?\nNo.\n\nQ: Do you sail?\nA: Badly.\n**Q:** Do you fly?\n**A:** Never.\n\nDo you ski?\n\nDo you row?\n\nDaily.",
      [
        "A > Do you drive? | Yes.",
        "A > Do you weld? | No.",
        "A > Do you sail? | Badly.",
        "A > Do you fly? | Never.",
        "A > Do you row? | Daily.",
      ],
    ],
    [
      "a paste from Word under a heading",
      `# A\n\nThe Mill\n${LONG}\n${LONG}\nThe Quay\n${LONG}\n\nI held a licence.\nIt lapsed.`,
      [
        `A > The Mill | ${LONG}`,
        `A > The Mill | ${LONG}`,
        `A > The Quay | ${LONG}`,
        "A > The Quay | I held a licence. It lapsed.",
      ],
    ],
    [
      "questions with no blank lines between",
      "# A\n\nDo you drive?\nYes.\nDo you weld?\nNo.",
      ["A > Do you drive? | Yes.", "A > Do you weld? | No."],
    ],
    ["a page number", "I bake.\n\nPage 1 of 2", ["Profile | I bake."]],
    ["a numbered question", "# A\n\n1. Do you weld?\nNo.", ["A | Do you weld? No."]],
    ["an item that only introduces", "# A\n\n- What Tom did\n  - Wiring", ["A > What Tom did | Wiring"]],
    [
      "Notion's properties",
      "# A\n\nCreated: March 3, 2024 10:12 AM\nStatus: Abandoned\nLast edited by: Jo\n\nI bake.",
      ["A | Status: Abandoned", "A | I bake."],
    ],
    ["indented prose and lists", "# A\n\n\tI bake.\n\n\t- Rye\n\t- Spelt", ["A | I bake.", "A | Rye", "A | Spelt"]],
    [
      "Obsidian's marks",
      "# A\n\nI ==ran== [[Jobs/Mill|the Mill]] and [[Ovens]]. ^a1\n\n> [!note]\n> It closed.",
      ["A | I ran the Mill and Ovens.", "A | It closed."],
    ],
    ["Notion's callouts", "# A\n\n<aside>\n💡 I **bake**.\n\n</aside>", ["A | 💡 I bake."]],
    [
      "inline HTML",
      '# A\n\nI <b>bake</b><br>rye &amp; <span style="color:red">spelt</span><o:p></o:p> in `<div>` and List<Object>.',
      ["A | I bake rye & spelt in <div> and List<Object>."],
    ],
    [
      "block HTML",
      "<h1>A</h1><p>Never:</p>\n<ul>\n <li>Rust\n  <ul><li>async</li></ul>\n </li>\n</ul>\n<table>\n<tr><th>Tool</th></tr>\n<tr><td>Go</td></tr></table>",
      ["A > Never | Rust", "A > Never > Rust | async", "A > Never | Tool: Go"],
    ],
    [
      "struck words and ticked tasks",
      "# A\n\nI ~~led~~ helped.\n\n- [x] Passed the exam",
      ["A | I helped.", "A | Passed the exam"],
    ],
    [
      "a footnote",
      "# A\n\nI led the team.[^1] It grew.\n\n[^1]: For one week.",
      ["A | I led the team (For one week). It grew."],
    ],
    ["a comment inside a sentence", "# A\n\nI led <!-- really?\n\nyes --> for a week.", ["A | I led for a week."]],
    ["a rule at the top", "---\n\nI bake.\n\n---\n\nI cycle.", ["Profile | I bake.", "Profile | I cycle."]],
  ])("reads %s", (_, notes, passages) => expect(read(notes)).toEqual(passages));

  it("gives the same manifest however the file was saved", () => {
    const notes = "# Café\n\nNever:\n\n- Rust\n\nI bake\nrye.\n";
    const saved = `\uFEFF---\ntitle: x\n---\n\n\n${notes.replaceAll("\n", " \n")}`
      .replaceAll("\n", "\r\n")
      .normalize("NFD");
    expect(buildManifest([{ name: "PROFILE.MD", text: saved }]).manifest).toEqual(build(notes).manifest);
  });

  it("takes a file that Notion exported by its page's name", () => {
    const name = `Profile ${"0a".repeat(16)}.md`;
    expect(buildManifest([{ name, text: "I bake." }]).manifest).toEqual(build("I bake.").manifest);
  });

  it.each([
    "Home: Leeds, England",
    "I built a TODO app, and wrote std::vector wrappers.",
    "I checked each patient's date of birth and marital status.",
    "I validated the passport number on 120000 forms.",
    "Class: Year 9; Age: 13-14; Religion: Islam and Judaism, two terms",
  ])("shows %j", (text) => expect(read(text)).toEqual([`Profile | ${text}`]));

  it("keeps only http(s) links with no password in them", () => {
    const notes =
      '[a](https://example.com/a) [b](javascript:alert(1)) [c](cv.pdf) [d](https://u:p@localhost/) <a href="http://example.com/e">e</a> https://example.com/f';
    expect(build(notes).manifest.passages).toMatchObject([
      {
        text: "a b c d e https://example.com/f",
        links: [
          { label: "a", url: "https://example.com/a" },
          { label: "e", url: "http://example.com/e" },
          { label: "https://example.com/f", url: "https://example.com/f" },
        ],
      },
    ]);
  });

  it("survives any mixture of markup", () => {
    const piece = fc.constantFrom(
      ..."# |- |\n|\n\n|  |> |<!--|-->|%%|```|~~|**|[|](|)|<li>|<td>|</tr>|<table>|</a>|:|word|---|[^1]|\uD800".split(
        "|",
      ),
      "|",
    );
    const survives = fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
      for (const { text, heading } of build(pieces.join("")).manifest.passages) {
        expect(`${heading} ${text}`).toMatch(/^\S[^\n\p{Co}\p{Cs}]*\S$/u);
      }
    });
    fc.assert(survives, { seed: 1, numRuns: 1000 });
  });
});

describe("withholding", () => {
  it.each([
    ["Ring 020 7946 0000. I bake.", "a phone number"],
    ["[Write to me](mailto:jo%40example.com)", "an email address"],
    ["[Ring me](tel:+442079460000)", "a phone number"],
    ["[Profile](https://linkedin.com/in/jo)", "owner.links"],
    ["My day rate is £400.", "pay"],
    ["## What is your day rate?\n£400.", "pay"],
    ["## Compensation\nAround $150,000, depending on the role.", "pay"],
    ["Date of birth: 4 March 1984", "a date of birth"],
    ["D.O.B.\t04/03/1984", "a date of birth"],
    ["I was born on March 4th, 1984.", "a date of birth"],
    ["## Date of birth\n1984-03-04", "a date of birth"],
    ["| Field | Value |\n|-|-|\n| Marital status | Married |", "a marital status"],
    ["Home: Rose Cottage, Slack Top", "a home address"],
    ["Age: 42", "an age"],
    ["Religion: Catholic", "a religion"],
    ["NI number: QQ 12 34 56 C", "an identity or account number"],
    ["## jo@example.com\nI bake.", "Its heading has an email address"],
    ["I would take on Project Nightjar again.", "a banned phrase"],
  ])("withholds %j whole, with its line and the reason", (passage, reason) => {
    const policy = extendPolicy(policyExtensionSchema.parse({ bannedPhrases: ["project nightjar"] }));
    const text = `---\na: b\n---\n<!--\n\n-->\n<p>Shown.</p>\n\n${passage}`;
    const { manifest, withheld } = buildManifest([{ name: "FAQ.md", text }], policy);
    expect(manifest.passages.map(({ text }) => text)).toEqual(["Shown."]);
    expect(withheld).toMatchObject([
      { file: "FAQ.md", line: text.split("\n").length, reason: expect.stringContaining(reason) },
    ]);
  });
});

it("withholds pay whose label is the line above", () => {
  expect(read("# A\n\nSalary\nAbout £45,000")).toEqual([]);
});

describe("names", () => {
  const notes = "# Me\n\n## Bread\n\nI bake rye.\n\nYes.\n\n## Cake\n\nYes.\n\nYes.";
  const { manifest } = build(notes);
  const [rye] = manifest.passages;

  it("gives equal passages different ids and anchors", () => {
    for (const passage of manifest.passages) {
      expect(passage.id).toMatch(/^[qxz][b-z]{2}\d{3}$/);
      expect(passageById(manifest, passage.id)).toBe(passage);
      expect(findPassage(manifest, evidenceUrl(passage, "https://example.com"))).toBe(passage);
      expect(evidenceUrl(passage)).not.toContain(passage.id);
    }
  });

  it("keeps ids apart in the largest notes", () => {
    const { passages } = build(Array.from({ length: 8000 }, (_, n) => `- item ${n}`).join("\n")).manifest;
    expect(new Set(passages.map(({ id }) => id)).size).toBe(8000);
  });

  it("keeps them through edits elsewhere", () => {
    const edited = build(notes.replace("# Me", "# Jo\n\n## Pies\n\nYes.")).manifest.passages.slice(1);
    expect(edited.map(({ id, anchor }) => [id, anchor])).toEqual(
      manifest.passages.map(({ id, anchor }) => [id, anchor]),
    );
  });

  it.each([
    ["## Bread\n\nI bake rye.", { status: "same" }],
    ["## Loaves\n\nI bake rye.", { status: "moved", passage: { heading: "Loaves" } }],
    ["## Bread\n\nI bake spelt.", { status: "changed", passage: { text: "I bake spelt." } }],
    ["## Cake\n\nYes.", { status: "gone" }],
  ])("follows an old link into %j", (edited, destination) => {
    expect(followAnchor(build(edited).manifest, rye?.anchor ?? "")).toMatchObject(destination);
  });
});

describe("limits", () => {
  const words = (count: number) => "I bake rye at dawn.\n\n".repeat(count / 5);

  it("takes 40,000 words and refuses more", () => {
    expect(build(words(40_000)).manifest.words).toBe(40_000);
    expect(() => build(words(40_005))).toThrow(/40,005 words, and the limit is 40,000.*profile\.md/);
  });

  it("refuses a heading that would be repeated without end", () => {
    expect(() => build(`# ${"long ".repeat(2000)}\n\n${words(5000)}`)).toThrow(/counting each passage's headings/);
  });
});
