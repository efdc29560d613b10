import { SiteError } from "@pats/core/site/error";
import { CsvError, parse } from "csv-parse/sync";
import { emptyCv } from "../cv.ts";
import { formatRange } from "../structure/dates.ts";
import { REASONS } from "../structure/privacy.ts";
import { fieldLines, heldDates, listed } from "./fields.ts";
import { type CvFile, listZip, type Reader, readText, unzip } from "./reader.ts";

/** The export also holds messages and other people's details. Nothing but these is unpacked. */
const OPENED = /(?:^|\/)(profile|positions|education|skills|certifications)\.csv$/i;

type Row = (column: string) => string;

function readTable(file: CvFile): Row[] {
  try {
    const records = parse<Record<string, string>>(readText(file), {
      columns: true,
      skip_empty_lines: true,
      relax_column_count: true,
      relax_quotes: true,
    });
    return records.map((record) => (column) => record[column]?.trim() ?? "");
  } catch (error) {
    throw error instanceof CsvError ? new SiteError(`${file.name} is damaged: ${error.message}`) : error;
  }
}

export const linkedIn: Reader = {
  accepts: (file) => listZip(file).some((path) => OPENED.test(path)),
  read: (file) => {
    const files = Object.entries(unzip(file, (path) => OPENED.test(path)));
    const table = (wanted: string): Row[] =>
      files.flatMap(([name, bytes]) =>
        OPENED.exec(name)?.[1]?.toLowerCase() === wanted ? readTable({ name, bytes }) : [],
      );
    const [profile = (): string => ""] = table("profile");
    const unopened = listZip(file).filter((path) => !OPENED.test(path) && !path.endsWith("/"));
    return {
      ...emptyCv(),
      name: `${profile("First Name")} ${profile("Last Name")}`.trim(),
      headline: profile("Headline"),
      town: profile("Geo Location"),
      links: profile("Websites").match(/https?:\/\/[^\s,\]]+/g) ?? [],
      summary: fieldLines(profile("Summary")),
      jobs: table("positions").map((row) => ({
        title: row("Title"),
        organisation: row("Company Name"),
        dates: heldDates(row("Started On"), row("Finished On")),
        place: row("Location"),
        lines: fieldLines(row("Description")),
      })),
      education: table("education").map((row) => ({
        title: row("Degree Name"),
        organisation: row("School Name"),
        dates: formatRange(row("Start Date"), row("End Date")),
        place: "",
        lines: fieldLines(row("Notes"), row("Activities")),
      })),
      sections: [
        { heading: "Skills", lines: [listed(...table("skills").map((row) => row("Name")))] },
        {
          heading: "Certifications",
          lines: table("certifications").map((row) =>
            listed(row("Name"), row("Authority"), formatRange(row("Started On"), row("Finished On"))),
          ),
        },
      ],
      leftOut: [
        { text: listed(profile("Address"), profile("Zip Code")), reason: REASONS.contact },
        { text: listed(profile("Birth Date"), profile("Maiden Name")), reason: REASONS.personal },
        { text: listed(...unopened), reason: "These files were not opened." },
      ].filter(({ text }) => text),
    };
  },
};
