import { describe, expect, test } from "vitest";
import { cvToNotes } from "../src/cv-to-notes.ts";
import { joinWrapped } from "../src/layout/hyphens.ts";
import { findDates } from "../src/structure/dates.ts";
import { outline, readTyped } from "./read.ts";

const readJobs = (text) => readTyped("cv.txt", `Ada Quill\n\nEXPERIENCE\n\n${text}\n`);

describe("jobs", () => {
  const expected = [
    ["Head Cook, The Bell (2019 – 2021)", "Made the pies."],
    ["Porter, Tarn Hotel (2015 – 2018)", "Washed the pans."],
  ];
  const JOBS = [
    ["Head Cook", "The Bell", "2019-2021", "Made the pies."],
    ["Porter", "Tarn Hotel", "2015-2018", "Washed the pans."],
  ];

  test.each([
    "TITLE, EMPLOYER (DATES)\n- LINE",
    "EMPLOYER\nTITLE\nDATES\n- LINE",
    "DATES\nTITLE at EMPLOYER\n- LINE",
    "EMPLOYER, Leeds, UK        DATES\nTITLE\n* LINE",
    "DATES    TITLE | EMPLOYER\n             LINE",
    "DATES: TITLE, EMPLOYER. LINE",
    "TITLE\nEMPLOYER\n- LINE\n(DATES)",
    "Employer: EMPLOYER\nPosition: TITLE\nDates: DATES\nDuties: LINE",
  ])("read the same when set out as %j", async (layout) => {
    const fill = ([TITLE, EMPLOYER, DATES, LINE]) =>
      layout.replace(/[A-Z]{4,}/g, (key) => ({ TITLE, EMPLOYER, DATES, LINE })[key]);
    expect(outline((await readJobs(JOBS.map(fill).join("\n\n"))).jobs)).toEqual(expected);
  });

  test("roles take the employer above them, and freelance work does not", async () => {
    const cv = await readJobs(
      "Tarn Hotel\nChef, 2019-2021\n- Ran the pass.\nCook, 2017-2019\n- Made soup.\n\nFreelance Baker, 2015-2016\n- Sold bread.",
    );
    expect(outline(cv.jobs)).toEqual([
      ["Chef, Tarn Hotel (2019 – 2021)", "Ran the pass."],
      ["Cook, Tarn Hotel (2017 – 2019)", "Made soup."],
      ["Freelance Baker (2015 – 2016)", "Sold bread."],
    ]);
  });

  test("a job with no dates keeps its own lines, and dates in a sentence start no job", async () => {
    const cv = await readJobs(
      "Chef, Tarn Hotel, 2019-2021\n- Wrote the menus for 2020-2021\n\nBarista, Bean There\n- Made coffee",
    );
    expect(outline(cv.jobs)).toEqual([
      ["Chef, Tarn Hotel (2019 – 2021)", "Wrote the menus for 2020-2021"],
      ["Barista, Bean There", "Made coffee"],
    ]);
  });

  test("lines before any job, or under two roles at once, are in doubt and go under no job", async () => {
    const cv = await readJobs(
      "- Fed thousands\n\nTarn Hotel\nChef, 2019-2021\nCook, 2017-2019\n- Ran the pass\n- Made soup",
    );
    expect(cv.doubts).toEqual(
      ["Fed thousands", "Ran the pass", "Made soup"].map((text) => ({ text, candidates: [0, 1] })),
    );
    expect(cvToNotes(cv)).toContain("## Other work\n\n- Fed thousands\n- Ran the pass\n- Made soup");
  });

  test("private sentences are left out of a job, and the rest stays", async () => {
    const cv = await readJobs(
      "Chef, Tarn Hotel, 2019-2021\n- Ran the pass. Ring me on 07700 900123.\nSupervisor: Bo Tanner\n- Mobile: Swift, Kotlin",
    );
    expect(cv.jobs[0].lines).toEqual(["Ran the pass.", "Mobile: Swift, Kotlin"]);
    expect(cv.leftOut.map(({ text }) => text)).toEqual(["Ring me on 07700 900123.", "Supervisor: Bo Tanner"]);
  });
});

test.each([
  ["12 Mill Lane, Leeds, LS1 4AB | 07700 900123", "Leeds"],
  ["2210 Alder Spur\nTacoma, WA 98402", "Tacoma, WA"],
  ["The Old Forge\nHexham\n07700 900123", "Hexham"],
  ["Erlenweg 3, 04103 Leipzig", "Leipzig"],
  ["2210 Alder Spur\nada@example.com | GitHub", ""],
])("of the address %j only the town is kept", async (address, town) => {
  const cv = await readTyped("cv.txt", `Ada Quill\n${address}\n\nSKILLS\nPastry\n`);
  expect(cv).toMatchObject({ name: "Ada Quill", headline: "", summary: [], town });
});

test.each([
  ["03/2019 to date", "Mar 2019 – present"],
  ["Sept. ’98 - Jan ’04", "Sep 1998 – Jan 2004"],
  ["June - August 2014", "Jun 2014 – Aug 2014"],
  ["2008-11", "2008 – 2011"],
  ["2019-03 – 2020-11", "Mar 2019 – Nov 2020"],
  ["since 2020", "2020 – present"],
  ["2024 - expected May 2027", "2024 – expected May 2027"],
  ["01/02/2019 - 25/03/2020", "2019 – Mar 2020"],
])("the dates %s are %s", (typed, text) => {
  expect(findDates(typed)?.text).toBe(text);
});

test("a hyphen at the end of a line stays only in a compound", () => {
  expect(joinWrapped("the main-", "tenance plan")).toBe("the maintenance plan");
  expect(joinWrapped("an event-", "driven plan")).toBe("an event-driven plan");
});
