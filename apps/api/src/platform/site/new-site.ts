import { join } from "node:path";
import { REQUIRED_FILES, type RequiredFile } from "@pats/core/notes";
import { CONFIG_FILE, configJsonSchema, firstName, type SiteConfig } from "@pats/core/site";
import { PACKAGE_ROOT } from "../package-root.ts";
import { SERVICES } from "../services.ts";
import { jsonText } from "./merge.ts";
import { readSite } from "./read-site.ts";
import { readText } from "./read-text.ts";

export type NewOwner = Pick<SiteConfig["owner"], "name" | "pronouns" | "email">;
/** Text by path within the site. */
export type SiteFiles = Readonly<Record<string, string>>;

export const SCHEMA_FILE: string = "pats.schema.json";
export const IGNORED: readonly string[] = [".env", ".pats/", "*.jsonl.gz", "node_modules/"];

export const GITIGNORE: string = `${IGNORED.join("\n")}\n`;

const serviceLines = SERVICES.map(({ label, kind, variables }) => {
  const names = Object.entries(variables).flatMap(([name, { advanced }]) => (advanced ? [] : `${name}=`));
  return [`# ${label}, ${kind === "model" ? "to draft answers" : "to email you leads"}.`, ...names].join("\n");
});

const ENV_EXAMPLE = `# Copy this file to .env, which git ignores, or enter your keys in the console. Every line is optional.
# Put a value in single quotes if it holds a # sign.

${serviceLines.join("\n\n")}

# Without a password, pats serve prints a one-time link for choosing one.
PATS_ADMIN_PASSWORD=

# Without a PostgreSQL URL, the data is kept in .pats/ in this folder.
DATABASE_URL=

# The defaults are 127.0.0.1 and 3000. Use HOST=0.0.0.0 to accept other machines.
HOST=
PORT=
`;

const ADVICE = `Answer the questions below in your own words, outside the comments. Comments are never shown.
Write short paragraphs that make sense alone, and keep each caveat beside its claim.
Leave out contact details and pay. A section headed "Private" is never shown or sent anywhere.`;

export const schemaText = (): string => jsonText(configJsonSchema());

function guidedFile({ title, sections }: RequiredFile): string {
  const parts = Object.entries(sections).map(
    ([heading, questions = []]) => `## ${heading}\n\n<!--\n${questions.join("\n")}\n-->\n`,
  );
  return [`# ${title}\n\n<!--\n${ADVICE}\n-->\n`, ...parts].join("\n");
}

function siteFiles(config: object, notes: readonly { name: string; text: string }[]): SiteFiles {
  return {
    [CONFIG_FILE]: jsonText({ $schema: `./${SCHEMA_FILE}`, ...config }),
    ...Object.fromEntries(notes.map(({ name, text }) => [`knowledge/${name}`, text])),
    [SCHEMA_FILE]: schemaText(),
    ".env.example": ENV_EXAMPLE,
    ".gitignore": GITIGNORE,
  };
}

/** A copy of the fictional site that ships with PATS. */
export async function sampleSite(): Promise<SiteFiles> {
  const { files } = await readSite(PACKAGE_ROOT);
  return siteFiles(JSON.parse((await readText(join(PACKAGE_ROOT, CONFIG_FILE))) ?? ""), files);
}

/** A site with guiding questions in place of notes. It does not build until the owner has answered some. */
export function ownSite(owner: NewOwner): SiteFiles {
  const first = firstName(owner);
  const prompts = [
    { audience: "Hiring manager", questions: [`What has ${first} worked on?`, `How does ${first} work with others?`] },
    { audience: "Recruiter", questions: [`What is ${first} looking for?`, "What proof can I send to a client?"] },
  ];
  const notes = REQUIRED_FILES.map((file) => ({ name: file.name, text: guidedFile(file) }));
  return siteFiles({ owner: { ...owner, links: [] }, origins: [], prompts }, notes);
}
