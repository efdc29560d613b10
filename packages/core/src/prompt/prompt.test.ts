import { expect, test } from "vitest";
import { adjudicate } from "../adjudicator/index.ts";
import { DIAL_STOPS } from "../turn/index.ts";
import { promptMessages, promptPrefix, promptTone } from "./index.ts";

const owner = { name: "Ana Ruiz", pronouns: "she/her", email: "ana@example.com" };
const passages = [
  { id: "x1", heading: "Work", text: "I cook." },
  { id: "x2", heading: "Work", text: "I bake." },
];
const prefix = promptPrefix({ passages }, owner);

test("the prefix has every passage, each heading once, and no address", () => {
  expect(prefix).toContain("<notes>\n# Work\nx1: I cook.\nx2: I bake.\n</notes>");
  expect(prefix).not.toContain(owner.email);
});

test("the prompt's own example passes the gates", () => {
  const evidence = [...prefix.matchAll(/^(a\d): (.*)$/gm)].map(([, id = "", text = ""]) => ({ id, heading: "", text }));
  const candidate = JSON.parse(/^\{"sentences".*$/m.exec(prefix)?.[0] ?? "");
  expect(
    adjudicate(candidate, { evidence, question: "Tableau?", owner: { name: "Jo", pronouns: "she/her" } }),
  ).toMatchObject({
    wording: { missing: ["Tableau"] },
  });
});

test("each pair of stops asks for something else", () => {
  const tones = DIAL_STOPS.flatMap((conciseness) => DIAL_STOPS.map((humor) => promptTone(conciseness, humor)));
  expect(new Set(tones).size).toBe(25);
});

test("messages alternate, are never empty, and keep only the recent past", () => {
  const history = Array.from({ length: 20 }, (_, at) => ({ question: `Q${at}`, said: "", evidence: [] }));
  const messages = promptMessages(history, "And now?");
  expect(messages.map(({ role }) => role[0]).join("")).toBe(`${"ua".repeat(6)}u`);
  expect(messages.filter(({ content }) => content === "")).toEqual([]);
  expect([messages[0]?.content, messages.at(-1)?.content]).toEqual(["Q14", "And now?"]);
});
