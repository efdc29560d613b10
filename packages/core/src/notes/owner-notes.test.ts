import { describe, expect, it } from "vitest";
import { buildManifest, findStaleNotes, previewNote, REQUIRED_FILES, setPrivate } from "./index.ts";

const build = (text: string, name = "profile.md") => buildManifest([{ name, text }]);
const read = (text: string, name?: string) =>
  build(text, name).manifest.passages.map((p) => `${p.heading} | ${p.text}`);

describe("a Markdown CV", () => {
  it.each([
    "Jan 2019 - Present",
    "2019–2021 | Leeds",
    "03/2019 - 05/2021",
    "Mill Ltd, May 2019 to June 2021",
    "2019",
    "📅 2019 - now",
  ])("keeps the quoted dates %j", (dates) =>
    expect(read(`## Baker\n\n> ${dates}\n\n- Rye`)).toEqual([`Baker | ${dates}`, "Baker | Rye"]),
  );

  it.each(["The best baker I know. — Jo, 2019", '"Superb, 2019-2021"', "In 2019 she saved us."])(
    "leaves out the testimonial %j",
    (quote) => expect(read(`> ${quote}`)).toEqual([]),
  );

  it("keeps badges as skills, drops emoji codes and reports other images", () => {
    const notes = `## Skills :wrench:

![Go](https://img.shields.io/badge/Go-blue)
![](https://img.shields.io/badge/-C%2B%2B-red) <img alt="Zig logo" src="https://example.com/devicon/zig.svg">

![Me](me.png)`;
    expect(read(notes)).toEqual(["Skills | Go, C++, Zig"]);
    expect(build(notes).withheld).toMatchObject([{ line: 6, reason: expect.stringContaining("Images") }]);
  });

  it.each(["| Name | Jo Bloggs |", "| | |\n|-|-|\n| **Name:** | Jo Bloggs |"])("reads a form that starts %j", (top) => {
    const rule = top.includes("-") ? "" : "\n|-|-|";
    const notes = `${top}${rule}\n| Date of birth | 23.07.1984 |\n| Marital status | Married |\n| Licence | Full |`;
    expect(read(notes)).toEqual(["Profile | Name: Jo Bloggs", "Profile | Licence: Full"]);
  });

  it("withholds a personal detail under any header", () => {
    expect(read("| About | Jo Bloggs |\n|-|-|\n| Date of birth | 23.07.1984 |\n| Salary | £45,000 |")).toEqual([]);
  });
});

describe("the template's headings", () => {
  const template = (n: number) =>
    Object.keys(REQUIRED_FILES[n].sections).reduce(
      (text, title) => `${text}## ${title}\n\n<!-- Say. -->\n\n`,
      "# Me\n\n",
    );

  it("never shows a placeholder, or one that a CV was pasted after", () => {
    expect(read(`${template(1)}I built an oven.`, "projects.md")).toEqual(["Me | I built an oven."]);
    expect(read(`${template(0)}I bake.\n\nI sail.`)).toEqual(["Me | I bake.", "Me | I sail."]);
    const pasted = `${template(0).replace("<!--", "Hi.\n<!--")}EXPERIENCE\nI baked.\n\nEDUCATION\nI read.`;
    expect(read(pasted)).toEqual(["Me > Summary | Hi.", "Me > EXPERIENCE | I baked.", "Me > EDUCATION | I read."]);
  });

  it("keeps one that was answered", () => {
    const notes = template(4).replace("start?\n", "start?\n\nIn May.\n");
    expect(read(notes, "faq.md")).toEqual(["Me > When could you start? | In May."]);
  });
});

describe("notices", () => {
  it.each([
    ["I took six months off for knee surgery.", "health"],
    ["I was treated for depression.", "health"],
    ["Since my hip surgery I work from home.", "health"],
    ["Career break (2021): recovering from cancer", "health"],
    ["I have two young children.", "family"],
    ["Mother of three.", "family"],
    ["I sing at my church.", "beliefs"],
  ])("points out %j, which stays public", (text, topic) => {
    const { manifest, notices } = build(`# A\n\n${text}`);
    expect(manifest.passages).toHaveLength(1);
    expect(notices).toEqual([{ file: "profile.md", line: 3, text, reason: expect.stringContaining(topic) }]);
  });

  it.each(["I nursed patients after surgery.", "I taught 30 children.", "I have treated cancer.", "My son (private)"])(
    "says nothing of %j",
    (text) => expect(build(text).notices).toEqual([]),
  );

  it.each([
    ["MSc Baking, expected 2020", true],
    ["## BSc (2018–2021 expected)", true],
    ["Currently studying, finishing 2019.", true],
    ["Available from 3 March 2026.", true],
    ["Available from July 2026.", false],
    ["MSc Baking, expected 2026", false],
    ["I read music, graduating in 2015.", false],
    ["Sales were higher than expected in 2020.", false],
    ["I am a baker, and started in 2015.", false],
  ])("finds %j stale in June 2026: %s", (text, isStale) => {
    expect(findStaleNotes([{ name: "a.md", text }], new Date("2026-06-15"))).toHaveLength(Number(isStale));
  });
});

describe("the editor", () => {
  const notes =
    "# Me\n\n## Work\n\nI bake <!-- a\nb -->\nrye.\n\n- Ovens\n  - Gas\n- Tills\n\n| A | B |\n|-|-|\n| Go | 6 |\n| C | 2 |\n\nHome\n----\n\nRing 020 7946 0000.\n\n**Do you weld?**\nNo.\n\n**Do you sail?**\nYes.";
  const preview = (text: string) => previewNote({ name: "a.md", text });

  it("gives each passage and withheld part its lines", () => {
    const { passages, withheld } = preview(notes);
    expect(passages.slice(0, 3).map(({ text, line, endLine }) => [text, line, endLine])).toEqual([
      ["I bake rye.", 5, 7],
      ["Ovens", 9, 9],
      ["Gas", 10, 10],
    ]);
    expect(withheld).toMatchObject([{ line: 21, endLine: 21, canShow: false }]);
  });

  it.each(["\n", "\r\n"])("hides each passage and section, and gives the same file back", (ending) => {
    const text = notes.replaceAll("\n", ending);
    const { passages, sections } = preview(text);
    for (const { line, endLine } of [...passages, ...sections]) {
      const hidden = setPrivate(text, line, true);
      const after = preview(hidden);
      expect(after.passages.filter((each) => each.line >= line && each.line <= endLine)).toEqual([]);
      expect(after.withheld).toContainEqual(expect.objectContaining({ line, canShow: true }));
      expect(after.passages.some(({ text }) => text === "Yes.")).toBe(![1, 18, 26, 27].includes(line));
      expect(setPrivate(hidden, line, false)).toBe(text);
    }
  });

  it.each([
    ["## A (private)\n\nOne.\n\nTwo. #private\n", "## A\n\nOne.\n\nTwo. #private\n"],
    ["One.\n<!-- private: NDA -->\n", "One.\n"],
    ["<!-- private -->\nOne.\n<!-- /private -->\n", "One.\n"],
  ])("takes the owner's own mark off %j, and no other", (text, shown) =>
    expect(setPrivate(text, 1, false)).toBe(shown),
  );
});
