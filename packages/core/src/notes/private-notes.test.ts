import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildManifest } from "./index.ts";

const build = (text: string, name = "profile.md") => buildManifest([{ name, text }]);
const textsOf = (text: string) => build(text).manifest.passages.map((passage) => passage.text);

/** Each keeps SECRET out, and lets the section after it through. */
const HIDDEN = [
  "## Private\n\nSECRET\n\n### Deeper\n\nSECRET",
  "## Salary thoughts (private)\n\nSECRET",
  "## My PRIVATE ramblings\n\nSECRET",
  "## Private: client list\n\nSECRET",
  "## Plans #private\n\nSECRET",
  "## Plans {.private}\n\nSECRET",
  "## 🔒 Plans\n\nSECRET",
  "## Рrivate\n\nSECRET",
  "##Private\nSECRET",
  "    ## Private\n\nSECRET",
  "Private\n-------\n\nSECRET",
  "## Plans (do not publish)\n\nSECRET",
  "## Notes to self\n\nSECRET",
  "## Plans [draft]\n\nSECRET",
  "## ~~Old job~~\n\nSECRET",
  "## Plans <!-- private -->\n\nSECRET",
  "## Plans <!-- private: until I resign -->\n\nSECRET",
  "## Plans\n<!-- private -->\nSECRET\n\nSECRET",
  "## Plans\n\n<!-- This section is private -->\n\n### One\n\nSECRET\n\n### Two\n\nSECRET",
  "<!-- private -->\n## Plans\n\nSECRET",
  "## Private\n\nSECRET\n\n<!-- private -->\n## Plans\n\nSECRET",
  "<!-- private -->\n\nSECRET\n\n<!-- private -->\n## Plans\n\nSECRET",
  "<!-- private -->\nSECRET\n\n## Plans\n\nSECRET\n<!-- /private -->",
  "<!-- BEGIN PRIVATE -->\n\nSECRET\n\n<!-- END PRIVATE -->",
  "<!-- private -->\n<!-- private -->\nSECRET\n<!-- /private -->\nSECRET\n<!-- /private -->",
  "PRIVATE\n\nSECRET\n\n## Plans\n\nSECRET\n\nEND OF PRIVATE SECTION",
  "%% private %%\n\nSECRET",
  "**Private**\nSECRET\n\n**More**\n\nSECRET",
  "PRIVATE\nSECRET\n\nSECRET",
  "Private notes:\n- SECRET\n- SECRET",
  "Private: SECRET",
  "Private plans\nSECRET.",
  "Confidential work for Acme\n\nSECRET.",
  "SECRET (private)",
  "SECRET. Do not share.",
  "SECRET <!-- private -->",
  "SECRET. <!-- private: NDA -->",
  "SECRET. <!-- NDA so private -->",
  "SECRET. %% confidential until the launch, which is some time next year %%",
  "<!-- private: NDA -->\nSECRET.",
  "SECRET (private until I resign).",
  "SECRET (this should stay private).",
  "SECRET (private, not for public use yet).",
  "SECRET. <!-- I think this has to be private because of what I signed -->",
  "SECRET. <!-- hide -->",
  "SECRET. <!-- NDA -->",
  "SECRET. %% still under embargo until May %%",
  "SECRET (privat).",
  "SECRET. <!-- pirvate -->",
  "## Plans (confidentail)\n\nSECRET",
  "SECRET.\n<!-- private -->\n\nNext\n----",
  "Address: 5-21-8 SECRET, Nara",
  "SECRET [NDA, keep private].",
  "SECRET. Keep this private for now.",
  "SECRET (do not share with Acme) and SECRET.",
  "We won SECRET once PRIVATE",
  "SECRET.\n<!-- private -->",
  "SECRET.\n(private until June)",
  "- SECRET\n<!-- private -->",
  "<p>SECRET</p> <!-- private -->",
  "| A | B |\n|-|-|\n| SECRET | b | <!-- private -->",
  "| A | B |\n|-|-|\n| SECRET | b |\n<!-- private -->",
  "WORK EXPERIENCE (private)\nSECRET, 2019\n- SECRET\n\nKEY ACHIEVEMENTS\nSECRET.",
  "Work experience <!-- private -->\n\nSECRET.\n\nSECRET.",
  "WORK EXPERIENCE - PRIVATE\nSECRET.\n\nSECRET.",
  "**Head of SECRET and of many other things, Acme Holdings Ltd., Leeds and York, 2019 to 2021 (private)**\n\nSECRET.\n\nSECRET.",
  "**SECRET, Acme** (private)\nSECRET.\n\n**Results**\n\nSECRET.",
  "**SECRET**, Acme, 2019–2021 (private)\nSECRET.\n\nSECRET.",
  "## Jobs\n\nManager, SECRET (private)\n\nSECRET.\n\nLeeds, 2019 – 2021\n\nSECRET.",
  "## Jobs\n\nManager at SECRET Ltd. <!-- private -->\nSECRET.\n\n- SECRET",
  "## Jobs\n\nProject SECRET - private\n\nSECRET.",
  "SECRET. (private if possible)",
  "SECRET (private info about the client).",
  "PRIVATE I worked on SECRET.",
  "SECRET. <!-- private\nNDA until June -->",
  "## Plans :lock:\n\nSECRET",
  "## Acme, Private Notes\n\nSECRET",
  "SECRET. Private: SECRET. SECRET.",
  "SECRET\nPrivate: SECRET.",
  "SECRET. Do not share this. SECRET.",
  "SECRET. [Note to self: SECRET]",
  "SECRET (confidential - SECRET, and a great deal more than a short tag would ever hold).",
  "SECRET. TODO: ask whether I may say so",
  "SECRET [TODO check]",
  "SECRET. (Don't put this on the site.)",
  "SECRET // remove this before going live",
  "SECRET. [delete this]",
  "DRAFT - SECRET.",
  "client:: SECRET\nfee:: SECRET",
  "CONFIDENTIAL PROJECT\nThe client is SECRET.",
  "- SECRET #private\n  - SECRET",
  "- Private\n  - SECRET",
  "- ## Private\n  SECRET",
  ":::private\nSECRET\n\nSECRET\n:::",
  "[private]\n\n## One\n\nSECRET\n\n## Two\n\nSECRET\n[/private]",
  "[private]\n\nSECRET\n\n[/private]",
  "<!-- SECRET\n\n## SECRET\n\nSECRET -->",
  "<!-- SECRET <!-- SECRET --> SECRET -->",
  "<!— SECRET —>",
  "%% SECRET\n\nSECRET %%",
  "{/* SECRET */}",
  "{% comment %}\n\nSECRET\n\n{% endcomment %}",
  "[//]: # (SECRET)",
  "[comment]: <> (SECRET is\n  SECRET)",
  "```\n%%time\n```\n\n%% SECRET %%",
  "<details>\n<summary>SECRET</summary>\n\nSECRET\n\n<details>x</details>\n\nSECRET\n</details>",
  "<div hidden>\n\nSECRET\n\n<div>x</div>SECRET</div>",
  '<span style="display: none">SECRET</span>',
  "<p class=private>SECRET</p>",
  "<Private>\n\nSECRET\n\n</Private>",
  "<script>SECRET</script><style>SECRET</style>",
  '<img src="a.png">\n## Private\nSECRET',
  "<h2>Private</h2><p>SECRET</p>",
  "![SECRET](SECRET.png) ![[SECRET]]",
  "~~SECRET~~ <del>SECRET</del> <s>SECRET</s> ~~ SECRET ~~",
  "~~SECRET\n\nSECRET~~",
  "- ~~Old job~~\n  - SECRET",
  "- [ ] SECRET\n  - SECRET",
  "- [ ] **SECRET**",
  "☐ SECRET",
  "> SECRET\nSECRET",
  "> [!private]\n> SECRET",
  "> [!note]- Folded\n> SECRET",
  "> [!note] Private\n> SECRET\n>\n> SECRET",
  "<blockquote>SECRET</blockquote>",
  "```sh\nSECRET\n```",
  "- ```\n  SECRET\n  ```",
  "| Job | Private? |\n|-|-|\n| SECRET | yes |",
  "| Private notes |\n|-|\n| SECRET |",
];

describe("what is private", () => {
  it.each(HIDDEN)("keeps out %j", (hidden) => {
    const notes = `# Me\n\n## First\n\nBefore.\n\n${hidden}\n\n## Last\n\nAfter.\n`;
    expect(textsOf(notes)).toEqual(["Before.", "After."]);
    expect(JSON.stringify(build(notes).manifest)).not.toContain("SECRET");
  });

  it("keeps all of them out in any order, with any line ending", () => {
    const mixed = fc.property(
      fc.array(fc.constantFrom(...HIDDEN), { minLength: 2, maxLength: 6 }),
      fc.constantFrom("\n", "\r\n", "\r"),
      (parts, ending) => {
        const notes = parts.map((part) => `## Open\n\nShown.\n\n${part}\n\n`).join("");
        expect(JSON.stringify(build(notes.replaceAll("\n", ending)).manifest)).not.toContain("SECRET");
      },
    );
    fc.assert(mixed, { seed: 1, numRuns: 500 });
  });

  it.each(["<!--", "%%", "<details>", "```", "{/*"])(
    "leaves out the rest after an unclosed %s, and says so",
    (opener) => {
      const { manifest, withheld } = build(`Before.\n\n${opener}\nSECRET\n\n## Next\n\nSECRET`);
      expect(manifest.passages.map(({ text }) => text)).toEqual(["Before."]);
      expect(withheld).toMatchObject([{ line: 3, reason: expect.stringContaining("never closed") }]);
    },
  );

  it.each(["SECRET.\n<!-- private -->\nSECRET\n\nSECRET", "SECRET.\n\n<!-- private -->\n\n## Plans\n\nSECRET"])(
    "hides both sides of a mark that could mean either, and reports both: %j",
    (notes) => {
      const { manifest, withheld } = build(`## A\n\nBefore.\n\n${notes}`);
      expect(manifest.passages.map(({ text }) => text)).toEqual(["Before."]);
      expect(withheld).toHaveLength(2);
    },
  );

  it.each([
    "EXPERIENCE (private)\nSECRET, 2019\nSECRET.\nEDUCATION\nAfter.",
    "**Baker, 2019** (private)\nSECRET.\n\nSECRET.\n\n**Miller, 2015**\nAfter.",
  ])("ends a private title at the next of its kind: %j", (notes) => expect(textsOf(notes)).toEqual(["After."]));

  it.each([
    "I ran clouds (public, private, hybrid).",
    "I built a CLI (private repo).",
    "I tutor (private and group).",
    "I nurse (NHS/private).",
    "I advised a bank (under NDA).",
    "I kept a colony (primate).",
    "I teach law (privacy).",
  ])("shows %j", (text) => expect(textsOf(text)).toEqual([text]));

  it.each(["SECRET PLAN", "Is it SECRET?"])("hides the title %j with its private paragraph", (title) => {
    expect(JSON.stringify(build(`${title}\nI resign (private).\n\nAfter.`).manifest)).not.toContain("SECRET");
  });

  it.each(["I left Tarn. (private)", "Worked on the Tarn pitch (private)", "I was a clerk at Tarn (private)"])(
    "does not take the sentence %j for a title",
    (sentence) => expect(textsOf(`${sentence}\n\nAfter.`)).toEqual(["After."]),
  );

  it("does not take a private remark for the start of a later stretch", () => {
    const remark = "<!-- Private: SECRET is the reason why I left that job -->";
    expect(textsOf(`${remark}\n\nShown.\n\n<!-- private -->\nSECRET\n<!-- /private -->`)).toEqual(["Shown."]);
  });

  it("is not turned inside out by a stray %%", () => {
    expect(textsOf("Before.\n\nI am 100%% sure.\n\n%% SECRET %%")).toEqual(["Before."]);
  });

  it.each([
    "---\nprivate: true\n---",
    "\uFEFF\n---\ntitle: Plans\nDraft: yes\n---",
    "---\npublish: false\n---",
    "---\ntags:\n  - work\n  - private\n---",
    '+++\nvisibility = "private"\n+++',
    "<!-- a comment first -->\n---\nprivate: true\n---",
    "---\ntitle: never closed",
    "<!-- private -->",
    "private:: true",
    "# Plans\n\nCreated: March 3, 2024\nTags: work, private",
    "# Plans\n\nPublish: No",
    "<!-- private -->\n\n## Plans",
  ])("leaves out a whole file that starts %j", (start) => {
    const { manifest, withheld } = build(`${start}\n\nSECRET\n\n## More\n\nSECRET`);
    expect(manifest.passages).toEqual([]);
    expect(withheld).toHaveLength(1);
  });

  it.each(["private.md", "Private/plans.md", "plans.private.md", "my-private-notes.md", "drafts/a.md", "_plans.md"])(
    "leaves out the file %s",
    (name) => expect(build("SECRET", name).manifest.passages).toEqual([]),
  );

  it.each([
    "## Public-Private Partnerships",
    "## Private Tutor, Self-employed (2019-2021)",
    "## Private gardener, May 2019 to present",
    "## Work experience\n\n### Baker\n\n### Private Piano Teacher",
    "**Experience**\n\n**Private Swimming Coach at Tarn Baths**",
  ])("reads the word as part of a name in %j", (heading) =>
    expect(textsOf(`${heading}\n\nShown.`)).toEqual(["Shown."]),
  );

  it.each([
    "## Semi-private ramblings",
    "## Salary-private until June",
    "## Private-Salary Expectations",
    "## Public-Private Partnerships - private",
    "## Private Notes (2019-2021)",
    "## Private Salary History (2019-2021)",
    "## PRIVATE Piano Teacher (2019-2021)",
    "## Private Piano Teacher (2019-2021) (private)",
    "## Experience\n\n### Private Job Offer",
    "## Experience\n\n### Private Dispute With Manager",
    "## Experience\n\n### Private: Piano Teacher",
    "## Experience\n\n## Health\n\n### Private Therapist",
  ])("still reads it as a mark in %j", (heading) => expect(textsOf(`${heading}\n\nSECRET.`)).toEqual([]));

  it("reads it as a mark in a file's name, where a hyphen is a space", () => {
    expect(build("SECRET", "salary-private copy.md").manifest.passages).toEqual([]);
  });

  it("keeps private words out of the owner's list too", () => {
    expect(build("Shown.\n\n## Private SECRET\n\nSECRET").withheld).toEqual([
      { file: "profile.md", line: 3, heading: "", text: "", reason: expect.stringContaining("Reword the heading") },
    ]);
  });

  it.each([
    "## Private equity",
    "### Manager, Tarn Stores Private Limited",
    "### Editor at Quay Private Press (2019)",
    "### Private Secretary to the Minister",
    "**Assistant Private Secretary, Home Office**",
    "## Private dining at the Mill",
    "## Private-sector work",
    "## Public and private clients",
    "## Have you handled confidential data?",
    "## Privacy engineering",
    "## Billing dashboard (internal)",
    "## Draft legislation",
    "---\nprivate: false\n---",
    "<!-- private: this comment is all that is hidden -->\n\n## Work",
  ])("shows what is under %j", (heading) => {
    expect(textsOf(`${heading}\n\nI kept private records in a private cloud.`)).toEqual([
      "I kept private records in a private cloud.",
    ]);
  });
});
