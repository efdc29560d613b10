import { describe, expect, it } from "vitest";
import { buildManifest } from "../notes/index.ts";
import { describeEntry, formatLength, lengthOf, readPeriod, readTimeline, timelineFacts } from "./index.ts";

const manifestOf = (text, name = "profile.md") => buildManifest([{ name, text: `# Rhea Baker\n\n${text}` }]).manifest;
const jobsOf = (text, name?) => readTimeline(manifestOf(text, name)).jobs.map(describeEntry);

describe("a job", () => {
  it.each([
    "### Buyer, Voltwright (2015–2019)\n\nI bought cable.",
    "### Voltwright — Buyer (2015-19)\n\nI bought cable.",
    "### Buyer at Voltwright\n\n2015 to 2019\n\n- Bought cable",
    "### Buyer | Voltwright | Dundee | 2015 – 2019\n\n- Bought cable",
    "### Voltwright, 2015 to 2019\n\n- Buyer. Cable and switchgear.",
    "### Voltwright\n\n#### Buyer (2015–2019)\n\n- Bought cable",
    "### Voltwright\n\nFrom 2015 to 2019 I was a Buyer at Voltwright.",
    "- 2015–2019: Buyer, Voltwright",
    "- **Buyer**, Voltwright (2015 - 2019). Bought cable.",
    "| Role | Employer | From | To |\n|---|---|---|---|\n| Buyer | Voltwright | 2015 | 2019 |",
    "I was a Buyer at Voltwright between 2015 and 2019.",
    "She worked for Voltwright as a Buyer from 2015 until 2019.",
    "I joined Voltwright in 2015 as a Buyer, and left in 2019.",
  ])("is read from %j", (text) => {
    expect(jobsOf(`## Experience\n\n${text}`)).toEqual(["Buyer at Voltwright, 2015 to 2019"]);
  });

  it.each([
    ["Second in Department, Elm Park School", "Second in Department at Elm Park School"],
    ["Riverside Medical Center, Nurse", "Nurse at Riverside Medical Center"],
    ["Staff Nurse (Band 5), Elm Park Hospital", "Staff Nurse at Elm Park Hospital"],
    ["Director, Marketing, Voltwright", "Director at Voltwright"],
    ["Nurse, Acute Care, Elm Park Hospital, Dundee", "Nurse at Elm Park Hospital"],
    ["Barista, Beanery", "Barista, Beanery"],
    ["hrbp, Elm Park Freight", "Hrbp at Elm Park Freight"],
    ["Corner Grocer | Data Scientist", "Corner Grocer, Data Scientist"],
    ["Stripe: Payments team", "Stripe, Payments team"],
    ["Home Office, Policy Advisor", "Home Office, Policy Advisor"],
    ["Head of Sales, Voltwright, Inc.", "Head of Sales at Voltwright"],
  ])("under %j is %j", (heading, name) => {
    expect(jobsOf(`## Experience\n\n### ${heading} (2015–2019)\n\nBusy years.`)).toEqual([`${name}, 2015 to 2019`]);
  });

  it.each([
    ["Corner Grocer — Buyer", "Voltwright — Driver"],
    ["Buyer — Corner Grocer", "Driver — Voltwright"],
  ])("under %j is read in the order of %j", (unsure, plain) => {
    const text = `## Experience\n\n### ${unsure} (2015–2019)\n\nBusy.\n\n### ${plain} (2010–2015)\n\nQuiet.`;
    expect(jobsOf(text)).toEqual(["Buyer at Corner Grocer, 2015 to 2019", "Driver at Voltwright, 2010 to 2015"]);
  });

  it.each([
    ["## Volunteering\n\n### Treasurer, Dundee Rowing (2015–2019)\n\nI kept the books."],
    ["## Education\n\n### Diploma, Kingsway College (2015–2019)\n\nEvenings."],
    ["## Solar designer, Harbour Trust (2015–2019)\n\nI led it.", "projects.md"],
    ["## Experience\n\n### Career break (2015–2019)\n\nI sailed."],
    ["My manager was a Buyer at Voltwright from 2015 to 2019."],
    ["I have not worked at Voltwright since 2019."],
  ])("is not read from %j", (text, name) => expect(jobsOf(text, name)).toEqual([]));

  it("is listed once, the latest first, however the notes tell it", () => {
    const text = `I have been a Supervisor at Voltwright since 2019.

## Experience

- Mate, Tay Sparks (2012–2019)
- Supervisor, Voltwright (2019–present)`;
    expect(jobsOf(text)).toEqual(["Supervisor at Voltwright, since 2019", "Mate at Tay Sparks, 2012 to 2019"]);
  });
});

it("reads a course of study, and not a word that begins like a degree", () => {
  const text = "- BSc Physics, Kingsway College, 2012\n- Mastery lessons at Elm Park School";
  expect(readTimeline(manifestOf(text)).education.map(describeEntry)).toEqual([
    "BSc Physics at Kingsway College, 2012",
  ]);
});

it.each([
  [["Mar 2019 – Jun 2021"], "2 years and 4 months"],
  [["03/2019 - 06/2021"], "2 years and 4 months"],
  [["2019-03 to 2021-06"], "2 years and 4 months"],
  [["Jun–Aug 2018"], "3 months"],
  [["since July 2025"], "1 year"],
  [["2015 to 2019"], "about 4 years"],
  [["Jan 2015 – Dec 2016", "Jan 2016 – Dec 2017", "Jan 2020 – Dec 2020"], "4 years"],
])("works out the length of %j", (periods, length) => {
  expect(formatLength(lengthOf(periods.map(readPeriod), "2026-06-15"))).toBe(length);
});

describe("the facts", () => {
  const jobs = "## Experience\n\n- Supervisor, Voltwright (Jan 2019–present)\n- Mate, Tay Sparks (Jan 2012–Dec 2018)";
  const factsOf = (text) => timelineFacts(manifestOf(text), "2026-06-15").map(({ text }) => text);

  it("give each job's length, the total and the order", () => {
    expect(factsOf(jobs)).toEqual([
      "Supervisor at Voltwright, since January 2019: 7 years and 6 months.",
      "Mate at Tay Sparks, January 2012 to December 2018: 7 years.",
      "In all the jobs listed: 14 years and 6 months.",
      "Jobs, the latest first: Supervisor at Voltwright; Mate at Tay Sparks.",
    ]);
  });

  it.each(["Before that, odd jobs on the rigs.", "I also worked at Forth Cable."])(
    "have no total beside %j",
    (more) => {
      expect(factsOf(`${jobs}\n\n${more}`)).toEqual(factsOf(jobs).slice(0, 2));
    },
  );
});
