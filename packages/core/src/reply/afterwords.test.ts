import { expect, test } from "vitest";
import { buildManifest } from "../notes/index.ts";
import { afterwordsOf } from "./index.ts";

function caveatsOfFirst(notes: string) {
  const { manifest } = buildManifest([{ name: "profile.md", text: `## Work\n\n${notes}` }]);
  return afterwordsOf(manifest.passages[0]?.id ?? "", manifest, { name: "Ada Quill", pronouns: "she/her" }).map(
    ({ text }) => text,
  );
}

test.for([
  ["I held a clearance.\n\n", "It lapsed in 2021."],
  ["I held a clearance.\n\n", "The clearance lapsed in 2021."],
  ["I led the rewrite.\n\n", "Just kidding."],
  ["I built a planner.\n\n", "However, the pilot was cancelled."],
  ["- Forklift licence\n  - issued in Leeds\n  - ", "expired in 2022"],
  ["- Cut costs by 40%\n- ", "This was only in a simulation"],
  ["- Cut costs by 40%\n- Doubled sales\n\n", "These were all team results."],
  ["Certificates:\n\n- First aid\n- Food hygiene\n\n", "None of these is current."],
] as const)("%j is followed by the caveat %j", ([before, caveat]) => {
  expect(caveatsOfFirst(before + caveat)).toEqual([caveat]);
});

test.for([
  "I held a clearance.\n\nI never learnt to drive.",
  "We ran a migration.\n\nThe team's migration lowered the bill.",
  "I built a planner.\n\nIt cut fuel costs by 12%.",
  "I held a clearance.\n\n## Driving\n\nIt lapsed in 2021.",
  "- Forklift licence\n- First aid, which lapsed in 2023",
  "- Forklift licence\n- First aid\n  - expired in 2022",
])("nothing else comes along: %j", (notes) => {
  expect(caveatsOfFirst(notes)).toEqual([]);
});
