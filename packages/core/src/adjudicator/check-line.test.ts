import { expect, test } from "vitest";
import { checkLine } from "./check-line.ts";

const line = JSON.stringify({
  id: "a",
  owner: { name: "Ana Ruiz", pronouns: "she/her" },
  question: "Is she licensed?",
  evidence: [{ id: "p1", heading: "", text: "I held the licence. It lapsed in 2021." }],
  candidate: {
    coverage: "full",
    confidence: 0.9,
    sentences: [{ text: "Yes, Ana held the licence.", evidence: ["p1"] }],
  },
});

test.each([line, `\ufeff${line}\r`])("a case gets exactly the documented result", (text) => {
  expect(checkLine(text)).toEqual({
    id: "a",
    admitted: true,
    failures: [],
    sentences: [{ as: "quoted", shown: ["I held the licence. It lapsed in 2021."] }],
  });
});

test.each(
  [
    [line.slice(0, 40), null, "The line is not JSON"],
    ["[]", null, "The line is not a case to check"],
    ['{"id":7,"evidence":[{"id":"p1"}]}', 7, "At evidence.0.text"],
    ['{"id":"b","evidence":[]}', "b", "not in the agreed form"],
    [" ".repeat(5_000_001), null, "longer than"],
  ].map(([text, id, reason]) => ({ text: String(text), id, reason: String(reason) })),
)("a bad line is rejected: $reason", ({ text, id, reason }) => {
  expect(checkLine(text)).toEqual({
    id,
    admitted: false,
    failures: [{ gate: "schema", reason: expect.stringContaining(reason) }],
    sentences: [],
  });
});
