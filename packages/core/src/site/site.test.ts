import { describe, expect, it } from "vitest";
import { REQUIRED_FILES } from "../notes/index.ts";
import { answerToMarkdown, assembleSite, CONSOLE_FILE, firstName, parseConfig, SiteError } from "./index.ts";

const owner = { name: "Ada Quill", pronouns: "she/her", email: "ada@example.com" };
const configWith = (more: object) => parseConfig(JSON.stringify({ owner, ...more }));
const files = REQUIRED_FILES.map(({ name }) => ({ name, text: `I wrote ${name.slice(0, 3)}.` }));
const config = configWith({});

describe("parseConfig", () => {
  it("reads a file with a byte order mark and CRLF", () => {
    expect(parseConfig(`\uFEFF${JSON.stringify({ owner }, null, 2).replaceAll("\n", "\r\n")}`)).toEqual(config);
  });

  it.each([
    ["", "pats.config.json is empty"],
    ['{\n"owner": {},\n}', /pats\.config\.json:[23] is not valid JSON/],
    ["{\n“owner”: {}}", "pats.config.json:2 is not valid JSON"],
    ["[]", "must be an object"],
    [JSON.stringify({ owner, origins: "https://example.com" }), "origins must be a list in square brackets"],
    [JSON.stringify({ owner: { ...owner, links: ["x"] } }), 'links[0] must be written as {"label": ..., "url": ...}'],
    [JSON.stringify({ owner, widget: { position: "top" } }), 'position must be one of: "right", "left".'],
    ["{}", "owner is missing"],
    [JSON.stringify({ owner: { ...owner, email: "ada" } }), "owner.email must be an email address"],
    [
      JSON.stringify({ owner, dials: { humour: 0 } }),
      "dials.humour is not a setting. Remove it, or use one of: humor, conciseness.",
    ],
    [JSON.stringify({ owner, prompts: [{ audience: "A", question: [] }] }), "use one of: audience, questions."],
    [JSON.stringify({ owner, dials: { honesty: 50 } }), "honesty is always 100"],
    [
      `{"owner": ${JSON.stringify(owner)},\n"origins": [],\n"origins": []}`,
      'pats.config.json:3: "origins" is set twice',
    ],
  ])("refuses %j", (text, message) => {
    expect(() => parseConfig(text)).toThrow(SiteError);
    expect(() => parseConfig(text)).toThrow(message);
  });
});

describe("assembleSite", () => {
  it("names every missing and empty file, and what to write there", () => {
    const broken = [
      ...files.slice(2, 4),
      { name: "Projects.md", text: " \n" },
      { name: "FAQ.md", text: "# FAQ\n<!-- x -->" },
    ];
    expect(() => assembleSite({ config, files: broken })).toThrow(
      /profile\.md is missing\. Create it, and write who.*\n.*Projects\.md is empty\. Write.*\n.*FAQ\.md is empty: it has only headings and comments/,
    );
  });

  it("points to a required file that was saved in another format", () => {
    const source = { config, files: files.slice(1), unread: ["Profile.md.txt"] };
    expect(() => assembleSite(source)).toThrow("profile.md is missing, and Profile.md.txt is not read");
  });

  it("refuses notes with nothing public in them", () => {
    const hidden = files.map(({ name }) => ({ name, text: "## Private\n\nNothing." }));
    expect(() => assembleSite({ config, files: hidden })).toThrow("nothing to answer from");
  });

  it("refuses a suggested prompt that is a lead", () => {
    const prompts = [{ audience: "Recruiter", questions: ["Where is Ada based?", "I'm hiring. Is Ada free?"] }];
    expect(() => assembleSite({ config: configWith({ prompts }), files })).toThrow(
      `"I'm hiring. Is Ada free?" counts as a lead`,
    );
  });

  it("screens the console's answers, and reads their questions as plain text", () => {
    const question = "Do you know C# <!-- or %% *[Go](x)* <details>?";
    const answers = [
      { question, answer: "I know both." },
      { question: "Phone?", answer: "Ring 020 7946 0000." },
    ];
    const site = assembleSite({ config, files }, { answers, boundaries: [] });
    expect(site.manifest.passages.at(-1)).toMatchObject({
      file: CONSOLE_FILE,
      heading: question,
      text: "I know both.",
    });
    expect(site.withheld).toMatchObject([{ file: CONSOLE_FILE, heading: "Phone?" }]);
  });

  it("keeps an answer's own headings under its question", () => {
    expect(answerToMarkdown({ question: "Why?", answer: "# Private\nBecause." })).toBe(
      "## Why?\n\n### Private\nBecause.\n",
    );
  });
});

it.each([
  ["Ada Quill", "Ada"],
  ["Dr. Ada Quill, RN", "Ada"],
  ["A. J. Quill", "A. J. Quill"],
])("calls %s %s", (name, first) => expect(firstName({ name })).toBe(first));
