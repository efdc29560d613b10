import { SiteError } from "@pats/core/site/error";
import { z } from "zod";
import { type Entry, emptyCv } from "../cv.ts";
import { formatDate } from "../structure/dates.ts";
import { REASONS } from "../structure/privacy.ts";
import { fieldLines, heldDates, listed } from "./fields.ts";
import { type CvFile, type Reader, readText } from "./reader.ts";

const text = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? "").trim());
const many = <Item extends z.ZodType>(
  item: Item,
): z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodArray<Item>>>, z.ZodType<z.output<Item>[]>> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
const texts = <Key extends string>(...keys: Key[]): z.ZodObject<Record<Key, typeof text>> =>
  z.object(Object.fromEntries(keys.map((key) => [key, text])) as Record<Key, typeof text>);

const post = texts(
  "name",
  "company",
  "organization",
  "entity",
  "position",
  "location",
  "description",
  "summary",
  "startDate",
  "endDate",
).extend({ highlights: many(text), keywords: many(text) });
const topic = texts("name", "level").extend({ keywords: many(text) });
const credit = texts("name", "title", "awarder", "issuer", "publisher", "date", "releaseDate", "summary");
const resumeSchema = z.object({
  basics: texts("name", "label", "email", "phone", "url", "website", "summary")
    .extend({ location: texts("address", "postalCode", "city", "region").prefault({}), profiles: many(texts("url")) })
    .prefault({}),
  work: many(post),
  volunteer: many(post),
  projects: many(post),
  education: many(
    texts("institution", "area", "studyType", "startDate", "endDate", "score", "summary").extend({
      courses: many(text),
    }),
  ),
  skills: many(topic),
  interests: many(topic),
  languages: many(texts("language", "fluency")),
  awards: many(credit),
  certificates: many(credit),
  publications: many(credit),
  references: many(texts("name")),
});

function parse(file: CvFile): z.infer<typeof resumeSchema> {
  try {
    return resumeSchema.parse(JSON.parse(readText(file)));
  } catch (error) {
    if (error instanceof SyntaxError) throw new SiteError(`${file.name} is not valid JSON: ${error.message}`);
    if (error instanceof z.ZodError)
      throw new SiteError(`${file.name} is not a JSON Resume.\n${z.prettifyError(error)}`);
    throw error;
  }
}

const toEntry = (item: z.infer<typeof post>): Entry => ({
  title: item.position,
  organisation: listed(item.name || item.company || item.organization, item.entity),
  dates: heldDates(item.startDate, item.endDate),
  place: item.location,
  lines: fieldLines(item.description, item.summary, ...item.highlights, listed(...item.keywords)),
});
const qualified = (name: string, level: string): string => (level ? `${name} (${level})` : name);
const toTopic = ({ name, level, keywords }: z.infer<typeof topic>): string =>
  [qualified(name, level), listed(...keywords)].filter(Boolean).join(": ");
const toCredit = (item: z.infer<typeof credit>): string =>
  [
    listed(item.name, item.title, item.awarder, item.issuer, item.publisher, formatDate(item.date || item.releaseDate)),
    item.summary,
  ]
    .filter(Boolean)
    .join(". ");

export const jsonResume: Reader = {
  accepts: ({ name }) => /\.json$/i.test(name),
  read: (file) => {
    const { basics, ...resume } = parse(file);
    const { address, postalCode, city, region } = basics.location;
    return {
      ...emptyCv(),
      name: basics.name,
      headline: basics.label,
      town: listed(city, region),
      email: basics.email,
      links: [basics.url, basics.website, ...basics.profiles.map(({ url }) => url)].filter(Boolean),
      summary: fieldLines(basics.summary),
      jobs: resume.work.map(toEntry),
      education: resume.education.map((course) => ({
        title: [course.studyType, course.area].filter(Boolean).join(" in "),
        organisation: course.institution,
        dates: heldDates(course.startDate, course.endDate),
        place: "",
        lines: fieldLines(course.summary, course.score && `Grade: ${course.score}`, ...course.courses),
      })),
      sections: [
        { heading: "Volunteering", lines: [], entries: resume.volunteer.map(toEntry) },
        { heading: "Projects", lines: [], entries: resume.projects.map(toEntry) },
        { heading: "Skills", lines: resume.skills.map(toTopic) },
        { heading: "Languages", lines: resume.languages.map(({ language, fluency }) => qualified(language, fluency)) },
        { heading: "Certificates", lines: resume.certificates.map(toCredit) },
        { heading: "Awards", lines: resume.awards.map(toCredit) },
        { heading: "Publications", lines: resume.publications.map(toCredit) },
        { heading: "Interests", lines: resume.interests.map(toTopic) },
      ],
      leftOut: [
        ...[basics.email, basics.phone, listed(address, postalCode)].map((detail) => ({
          text: detail,
          reason: REASONS.contact,
        })),
        ...resume.references.map(({ name }) => ({ text: name, reason: REASONS.referee })),
      ].filter((item) => item.text),
    };
  },
};
