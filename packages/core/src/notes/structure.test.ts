import { describe, expect, it } from "vitest";
import { buildManifest } from "./index.ts";

const passagesOf = (text: string) => buildManifest([{ name: "profile.md", text }]).manifest.passages;

describe("structure", () => {
  it("gives sections, parents and lead-ins", () => {
    const passages = passagesOf("## A\n\nI tried.\n\n- Go\n  - daily\n- Goals:\n  - Zig\n\nI bake.\n\n## A\n\nAgain.");
    const textOf = (id) => passages.find((passage) => passage.id === id)?.text;
    expect(passages.map((p) => [p.text, p.section, p.level, p.depth, textOf(p.parent), textOf(p.leadIn)])).toEqual([
      ["I tried.", 0, 1, 0, undefined, undefined],
      ["Go", 0, 1, 0, undefined, "I tried."],
      ["daily", 0, 1, 1, "Go", "I tried."],
      ["Zig", 0, 1, 1, undefined, "I tried."],
      ["I bake.", 0, 1, 0, undefined, undefined],
      ["Again.", 1, 1, 0, undefined, undefined],
    ]);
  });

  it.each([
    ["at sentence ends", "I bake rye loaves at dawn daily. ", /^I bake.*daily\.$/],
    ["between words", "rye and spelt and oats and barley ", /^\w.*\w$/],
  ])("splits a very long paragraph %s, and loses nothing", (_, sentence, piece) => {
    const text = sentence.repeat(5000).trim();
    const pieces = passagesOf(text).map((passage) => passage.text);
    expect(pieces.join(" ")).toBe(text);
    expect(pieces.filter((each) => each.split(" ").length > 120 || !piece.test(each))).toEqual([]);
  });

  it.each([
    "__init__.py",
    "__init__",
    "a.__len__",
    "src/__mocks__/a",
    "List<String>",
    "Array<object>",
    "Vec<S>",
    "Map<K, V>",
    "Box<Secret>",
  ])("keeps %s as written", (code) => {
    const texts = passagesOf(`I __never__ use ${code} here.\n\nOr \`${code}\` there.`).map(({ text }) => text);
    expect(texts).toEqual([`I never use ${code} here.`, `Or ${code} there.`]);
  });
});

describe("conflicts", () => {
  const merged = {
    name: "faq.md",
    text: "I bake.\r\n\r\n<<<<<<< HEAD\r\nIn May.\r\n=======\r\nIn June.\r\n>>>>>>> main",
  };

  it("names Git's markers, or reads nothing of the file when lenient", () => {
    expect(() => buildManifest([merged])).toThrow(/faq\.md, line 3: .*conflict markers/);
    expect(buildManifest([merged], undefined, { lenient: true }).manifest.passages).toEqual([]);
    expect(passagesOf("Baking\n=======\n\nI bake.")).toHaveLength(1);
  });

  it.each([
    "faq (Jo's conflicted copy 2026-03-01).md",
    "faq.sync-conflict-20260301-1200-AB.md",
    "faq [Conflict].md",
    "faq (conflicting copy).md",
    "faq (copie en conflit de Jo 2026-03-01).md",
  ])("leaves out %s, and says why", (name) =>
    expect(buildManifest([{ name, text: "I bake." }])).toMatchObject({
      manifest: { passages: [] },
      withheld: [{ reason: expect.stringContaining("conflicted copy") }],
    }),
  );

  const faq = { name: "faq.md", text: "# FAQ\n\nI bake.\n\nI mill.\n\nI advised Tarn. (private)" };
  const beside = (name: string, text: string) => buildManifest([faq, { name, text }]);

  it.each(["faq-DESKTOP-4F2K.md", "FAQ (1).md", "faq 2.md", "Copy of faq.md", "old/faq.md"])(
    "knows %s for a copy by its text",
    (name) => {
      const { manifest, withheld } = beside(name, "# FAQ\r\n\r\nI bake.\r\n\r\nI mill.\r\n\r\nI advised Tarn.");
      expect(manifest.passages.map(({ text }) => text)).toEqual(["I bake.", "I mill."]);
      expect(withheld).toContainEqual(expect.objectContaining({ file: name, reason: expect.stringContaining("copy") }));
    },
  );

  it("reads a file of like name that has its own text", () => {
    expect(beside("faq-2.md", "# FAQ\n\nI bake.\n\nI drive.").manifest.passages).toHaveLength(4);
  });

  it("reads a file that is about conflict", () => {
    expect(buildManifest([{ name: "handling-conflict.md", text: "I listen." }]).manifest.passages).toHaveLength(1);
  });
});
