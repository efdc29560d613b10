import { resolve } from "node:path";
import { createInterface } from "node:readline/promises";
import type { NewOwner } from "@pats/api/platform/site/new-site";
import { SiteError } from "@pats/core/site/error";
import type { Command } from "commander";

const QUESTIONS: Record<keyof NewOwner, string> = {
  name: "Your name",
  email: "The address that visitors and leads should reach",
  pronouns: "Your pronouns, such as she/her, he/him or they/them",
};
const FIELDS = Object.keys(QUESTIONS) as (keyof NewOwner)[];

async function findFault(field: keyof NewOwner, value: string | undefined): Promise<string | undefined> {
  const { siteConfigSchema } = await import("@pats/core/site");
  if (value === undefined) return "is missing";
  return siteConfigSchema.shape.owner.shape[field].safeParse(value).error?.issues[0]?.message;
}

/** Asks for whatever the options left out. With no options, an empty name chooses the sample. */
async function askForOwner(given: Partial<NewOwner>): Promise<Partial<NewOwner>> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const owner = { ...given };
  try {
    for (const field of FIELDS) {
      while (owner[field] === undefined) {
        const mayChooseSample = Object.keys(owner).length === 0;
        const answer = await terminal.question(
          `${QUESTIONS[field]}${mayChooseSample ? " (or Enter for the sample site)" : ""}: `,
        );
        if (mayChooseSample && !answer.trim()) return {};
        const fault = await findFault(field, answer);
        if (fault) console.log(`That ${fault}.`);
        else owner[field] = answer;
      }
    }
    return owner;
  } catch (error) {
    throw error instanceof Error && error.name === "AbortError" ? new SiteError("\nNothing was written.") : error;
  } finally {
    terminal.close();
  }
}

async function checkOwner(owner: Partial<NewOwner>): Promise<NewOwner> {
  const faults = await Promise.all(FIELDS.map((field) => findFault(field, owner[field])));
  const lines = FIELDS.flatMap((field, n) => (faults[n] ? [`--${field} ${faults[n]}.`] : []));
  if (lines.length > 0)
    throw new SiteError(`${lines.join("\n")}\nA site of your own needs --name, --email and --pronouns.`);
  const { name = "", pronouns = "", email = "" } = owner;
  return { name: name.trim(), pronouns: pronouns.trim(), email: email.trim() };
}

async function init(dir: string, options: Partial<NewOwner>): Promise<void> {
  const [{ IGNORED, ownSite, sampleSite }, { assertNoSite, writeSite }] = await Promise.all([
    import("@pats/api/platform/site/new-site"),
    import("@pats/api/platform/site/write-site"),
  ]);
  const siteDir = resolve(dir);
  await assertNoSite(siteDir);
  const given = process.stdin.isTTY && process.stdout.isTTY ? await askForOwner(options) : options;
  const owner = Object.keys(given).length > 0 ? await checkOwner(given) : undefined;
  const kept = await writeSite(siteDir, owner ? ownSite(owner) : await sampleSite());

  const site = siteDir === process.cwd() ? "" : ` --site ${/^[\w./-]+$/.test(dir) ? dir : JSON.stringify(dir)}`;
  const steps = owner
    ? [
        `Wrote a site for ${owner.name} in ${siteDir}.`,
        "",
        "  1. Answer the questions in the five files in knowledge/.",
        `  2. pats doctor${site}   lists what recruiters ask that your notes do not answer yet.`,
        `  3. pats serve${site}    starts the chat. It needs no keys: .env.example lists the optional ones.`,
        "",
        "To start from your CV in the browser instead, run pats serve in an empty folder.",
      ]
    : [
        `Wrote the sample site, about a fictional person, in ${siteDir}.`,
        "",
        `  Try it:         pats serve${site}`,
        '  Make your own:  choose "Make it yours" in its console',
      ];
  const advice = (name: string): string =>
    name === ".gitignore" ? ` Make sure that it lists ${IGNORED.join(", ")}` : "";
  console.log([...steps, ...kept.map((name) => `\nKept your ${name} as it was.${advice(name)}`)].join("\n"));
}

export function registerInit(program: Command): void {
  program
    .command("init")
    .description("write a new site: the sample, or your own with guiding questions")
    .argument("<dir>", "the folder for it; no file is ever overwritten")
    .option("--name <name>", "your full name")
    .option("--email <address>", "where visitors and leads reach you")
    .option("--pronouns <pronouns>", "such as she/her, he/him or they/them")
    .action(init);
}
