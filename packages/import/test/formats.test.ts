import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { entryHeading, MAX_CV_BYTES } from "../src/cv.ts";
import { cvToNotes } from "../src/cv-to-notes.ts";
import { parseCv } from "../src/parse-cv.ts";
import { readCv } from "../src/read-cv.ts";
import { fixture, outline, readFixture, readTyped } from "./read.ts";

const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

describe("documents", () => {
  test.each([
    ["drawn-backwards.pdf", "Bristol", "UX LEAD, Pillbox (2019 – 2022)", "Hired and managed three designers"],
    [
      "two-page-sidebar.pdf",
      "Tacoma, WA",
      "Project Engineer, KESTREL RIDGE BUILDERS, INC. (Jun 2016 – Feb 2020)",
      "Introduced Procore to field crews and trained forty foremen and superintendents.",
    ],
    [
      "table.pdf",
      "Hexham",
      "Second in Department, Corrowdale High School (Sep 2018 – Aug 2021)",
      "Organised the regional UKMT team challenge in 2019 and 2020",
    ],
    [
      "hyphenated.pdf",
      "Wigan",
      "Maintenance Electrician, Aldermoor Dairies (Feb 2015 – Oct 2019)",
      "Carried out planned maintenance on pasteurisers, fillers and the ammonia refrigeration plant.",
    ],
    ["columns.docx", "Bristol", "UX Lead, Pillbox (Apr 2019 – Jan 2022)", "Hired and managed three designers"],
    [
      "form.docx",
      "Hexham",
      "Second in Department, Corrowdale High School (Sep 2018 – Aug 2021)",
      "Organised the regional UKMT team challenge in 2019 and 2020",
    ],
    [
      "text-box.docx",
      "Wigan",
      "Maintenance Electrician, Aldermoor Dairies (Feb 2015 – Oct 2019)",
      "Looked after two apprentices.",
    ],
  ])("%s gives its town and four jobs, and nothing private", async (name, town, heading, line) => {
    const cv = await readFixture(name);
    expect(cv).toMatchObject({ town, doubts: [], jobs: { length: 4 } });
    expect(entryHeading(cv.jobs[1])).toBe(heading);
    expect(cv.jobs[1].lines.join("\n")).toContain(line);
    expect(cvToNotes(cv)).not.toMatch(
      /@|07700|Ashgrove|1984|Saltings|Alder Spur|Pennyroyal|Cinder|Wanted a change|CV of/,
    );
  });

  test("a Word file's page header is read, and its hidden text is not", async () => {
    const ns = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
    const p = (text, format = "") => `<w:p><w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;
    const body =
      p("Experience") + p("Cook, The Bell, 2019-2021") + p("Made the pies.") + p("Was sacked.", "<w:vanish/>");
    const bytes = zip({
      "word/header1.xml": `<w:hdr ${ns}>${p("Ada Quill")}${p("Leeds | 07700 900123")}</w:hdr>`,
      "word/document.xml": `<w:document ${ns}><w:body>${body}</w:body></w:document>`,
    });
    const cv = await parseCv({ name: "cv.docx", bytes });
    expect(cv).toMatchObject({ name: "Ada Quill", town: "Leeds" });
    expect(outline(cv.jobs)).toEqual([["Cook, The Bell (2019 – 2021)", "Made the pies."]]);
  });

  test("Markdown keeps quoted dates and badges, and drops emoji, comments and private sections", async () => {
    const cv = await readTyped(
      "cv.md",
      `# Ada Quill\n\n## Work :briefcase:\n\n### Cook @ The Bell\n\n> 2019.03 - now\n\n- Made ~~all~~ the pies <!-- badly -->\n
## Skills\n\n![Pastry](https://example.com/badge/a.svg)\n![](https://example.com/badge/Sauce_work-red)\n
## Private\n\n### Summary\n\nI am leaving soon.\n`,
    );
    expect(outline(cv.jobs)).toEqual([["Cook, The Bell (Mar 2019 – present)", "Made the pies"]]);
    expect(cv).toMatchObject({ summary: [], sections: [{ heading: "Skills", lines: ["Pastry, Sauce work"] }] });
  });

  test("JSON Resume", async () => {
    const resume = {
      basics: { name: "Ada Quill", phone: "07700 900123", location: { address: "1 Mill Lane", city: "Leeds" } },
      work: [{ name: "The Bell", position: "Cook", startDate: "2019-03-14", highlights: ["Made the pies"] }],
      references: [{ name: "Bo Tanner", reference: "Ada is splendid." }],
    };
    const cv = await readTyped("resume.json", JSON.stringify(resume));
    expect(outline(cv.jobs)).toEqual([["Cook, The Bell (Mar 2019 – present)", "Made the pies"]]);
    expect(cvToNotes(cv)).toContain("Based in Leeds.");
    expect(cvToNotes(cv)).not.toMatch(/07700|Mill|Tanner|splendid/);
  });

  test("of LinkedIn's export, messages are never unpacked", async () => {
    const bytes = zip({
      "export/Positions.csv":
        'Company Name,Title,Description,Started On,Finished On\r\nThe Bell,Cook,"- Pies\n- Tarts",Mar 2019,\r\n',
      "export/messages.csv": "x".repeat(21 * 2 ** 20),
    });
    const cv = await parseCv({ name: "export.zip", bytes });
    expect(outline(cv.jobs)).toEqual([["Cook, The Bell (Mar 2019 – present)", "Pies", "Tarts"]]);
    expect(cv.leftOut).toEqual([{ text: "export/messages.csv", reason: "These files were not opened." }]);
  });
});

describe("a file that cannot be read", () => {
  const office = Buffer.from("d0cf11e0a1b11ae1", "hex");
  const cutShort = async (name) => (await fixture(name)).subarray(0, 900);
  const withBody = async (xml) =>
    zipSync({ ...unzipSync(await fixture("form.docx")), "word/document.xml": strToU8(xml) });

  test.each([
    ["scan.pdf", fixture, /is a scan/],
    ["encrypted.pdf", fixture, /is encrypted/],
    ["long.pdf", fixture, /21 pages, and the limit is 20/],
    ["table.pdf", cutShort, /is damaged/],
    ["form.docx", cutShort, /is damaged/],
    ["broken.docx", () => withBody("<w:doc"), /is damaged/],
    ["bomb.docx", () => withBody(" ".repeat(21 * 2 ** 20)), /unpacks to over 20 MB/],
    ["old.doc", () => office, /old \.doc format/],
    ["locked.docx", () => Buffer.concat([office, Buffer.from("EncryptedPackage", "utf16le")]), /is encrypted/],
    ["photos.zip", () => zip({ "a.txt": "a" }), /not LinkedIn's data export/],
    ["cv.json", () => Buffer.from("{"), /not valid JSON/],
    ["cv.json", () => Buffer.from('{"work": 3}'), /not a JSON Resume/],
    ["cv.txt", () => Buffer.from("Zoë", "latin1"), /not UTF-8/],
    ["cv.txt", () => Buffer.from("word ".repeat(50_000)), /over 200,000 characters/],
    ["cv.txt", () => Buffer.from(""), /is empty/],
    ["cv.md", () => Buffer.from("# Hello"), /No jobs, education or skills/],
    ["cv.odt", () => zip({ "content.xml": "a" }), /Use PDF, DOCX/],
  ])("%s is refused with its cause (%#)", async (name, make, message) => {
    await expect(parseCv({ name, bytes: await make(name) })).rejects.toThrow(message);
  });

  test("one over the size limit is refused unread", async () => {
    await expect(readCv(new Uint8Array(MAX_CV_BYTES + 1), "cv.pdf")).rejects.toThrow("over the limit of 10 MB");
  });
});
