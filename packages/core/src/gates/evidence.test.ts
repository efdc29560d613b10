import { expect, test } from "vitest";
import { judge, reasons } from "../../test/judge.ts";

const NOTES =
  "The Anchor Inn ## From March 2019 I trained up to twelve cooks in Leeds, Hull and York. " +
  "I saved £1,400 a month by ordering through Brakes. I kept records for 72 hours.";

test.each([
  ["Ana trained 14 cooks.", 'gives the figure or date "14"'],
  ["Ana trained three cooks.", 'gives the figure or date "3"'],
  ["Ana trained more than twelve cooks.", '"at least 12"'],
  ["Ana trained cooks from May 2019.", '"may 2019"'],
  ["Ana saved $1,400 a month.", '"$1400 per month"'],
  ["Ana saved £1,400 a week.", '"£1400 per week"'],
  ["Ana kept records for 72 days.", '"72 days"'],
  ["Ana kept records for one hour.", '"1 hour"'],
  ["Ana trained cooks in Bristol.", 'names "Bristol"'],
  ["Ana saved money by ordering through bidfood.", 'names "bidfood"'],
  ["Ana taught in Hull and bristol.", 'names "bristol"'],
  ["Ana trained over twelve cooks.", '"over 12"'],
  ["Ana keeps her records at cooks.example/ana.", 'links to "cooks.example/ana"'],
  ["Ana trained cooks. @7", 'cites "p7", which is not in the notes'],
])("rejects %s", (draft, reason) => {
  expect(reasons("evidence", NOTES, draft)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  "At the Anchor Inn, Ana Ruiz taught no more than 12 cooks.",
  "Her savings came to £1.4k a month.",
  "She taught cooks across three cities.",
  "Yes.",
  "Leeds's cooks were among those that she taught.",
])("leaves %s to the reviewer", (draft) => {
  expect(judge(NOTES, draft)).toMatchObject({ sentences: [{ as: "quoted" }] });
});

test("a firm's short name vouches for its full one, and for no other", () => {
  const notes = "I joined Corvid as a cook. // Corvid Foods is a caterer. // Borealis Foods is a rival.";
  expect(reasons("evidence", notes, "Ana cooks at Corvid Foods. @1")).toEqual([]);
  expect(reasons("evidence", notes, "Ana cooks at Borealis. @1")).toHaveLength(1);
});

test.each([
  ["I recovered R1.3 million.", "Ana recovered R1.3 billion.", "Ana got R1.3 million back, having recovered it."],
  ["I spent R480 000.", "Ana spent R480 000 000.", "Ana spent 480,000 rand."],
  ["I counted 12 000 bolts.", "Ana counted 120 000 bolts.", "Ana counted 12,000 bolts."],
  ["I spent ₹14 crore.", "Ana spent ₹14 lakh.", "Ana spent Rs 14 crore."],
  ["I spent £900.", "Ana spent EUR 900.", "Ana spent GBP 900."],
  ["I rezoned 240 hectares.", "Ana rezoned 240 acres.", "Ana rezoned a 240-hectare site."],
  ["I laid 90 metres of pipe.", "Ana laid 90 yards of pipe.", "Ana laid 90 meters of pipe."],
  ["I taught for a decade.", "Ana taught ten classes.", "Ana taught for ten years."],
  ["I fitted about 30 doors.", "Ana fitted more than 30 doors.", "Ana fitted roughly 30 doors."],
  ["I shipped version 5 in five weeks.", "Ana shipped in five days.", "Ana shipped within five weeks."],
])("%s is not %s", (notes, wrong, right) => {
  expect(reasons("evidence", notes, wrong)[0]).toContain("gives the figure");
  expect(reasons("evidence", notes, right)).toEqual([]);
});
