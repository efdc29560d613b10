import { text } from "node:stream/consumers";
import { SiteError } from "@pats/core/site/error";
import type { Dials, Reply } from "@pats/core/turn";
import { type Command, InvalidArgumentError, Option } from "commander";
import split from "split2";
import { type SiteOptions, siteOption } from "../site-option.ts";

type AskOptions = SiteOptions & Partial<Dials> & { readonly json?: boolean };
type Asker = (question: string) => Promise<{ response: Reply; lead: boolean }>;

function dialOption(name: keyof Dials): Option {
  return new Option(`--${name} <stop>`, "0, 25, 50, 75 or 100").argParser((stop) => {
    if (!/^(0|25|50|75|100)$/.test(stop)) throw new InvalidArgumentError("Choose 0, 25, 50, 75 or 100.");
    return Number(stop);
  });
}

async function createAsker({ site: siteDir, json, ...dials }: AskOptions): Promise<Asker> {
  const [{ openPanel }, { rehearse }] = await Promise.all([
    import("../open-panel.ts"),
    import("@pats/api/features/turn/rehearse"),
  ]);
  const panel = await openPanel(siteDir);
  const { site, providers, examiner } = panel;
  const isUnexamined = providers.some((provider) => examiner.standing(provider, site.config).state === "waiting");
  if (!json && isUnexamined && site.config.wording === "reviewed") {
    console.error("Answers are quoted until a model has passed the reviewer's exam. Run: pats exam\n");
  }
  const limit = site.config.limits.messageCharacters;
  return async (typed) => {
    const question = typed.trim();
    if (!question) throw new SiteError("The question is empty.");
    if (question.length > limit) throw new SiteError(`The question is over the limit of ${limit} characters.`);
    const { reply, lead } = await rehearse(panel, question, dials);
    return { response: reply, lead };
  };
}

/** A bad line gets a line too, so that the output stays parallel to the input. */
async function answerEachLine(ask: Asker): Promise<void> {
  for await (const line of process.stdin.pipe(split()) as AsyncIterable<string>) {
    if (!line.trim()) continue;
    const result = await ask(line).catch((error: unknown) => {
      if (!(error instanceof SiteError)) throw error;
      process.exitCode = 1;
      return { error: error.message };
    });
    console.log(JSON.stringify(result));
  }
}

function asText({ answer, citations }: Reply): string {
  const sources = citations.map(({ label, url }, index) => `[${index + 1}] ${label}: ${url}`);
  return [answer, sources.join("\n")].filter(Boolean).join("\n\n");
}

async function run(words: string[], options: AskOptions): Promise<void> {
  const fromInput = words.length === 0;
  if (fromInput && !options.json && process.stdin.isTTY) {
    throw new SiteError('Give a question, as in: pats ask "Where are you based?"');
  }
  const ask = await createAsker(options);
  if (fromInput && options.json) return answerEachLine(ask);
  const result = await ask(fromInput ? await text(process.stdin) : words.join(" "));
  if (options.json) return console.log(JSON.stringify(result));
  console.log(asText(result.response));
  if (result.lead) console.error("\nIn the chat this would be saved as a lead. pats ask saves and mails nothing.");
}

export function registerAsk(program: Command): void {
  program
    .command("ask")
    .description("answer one question, with nothing stored or mailed")
    .argument("[question...]", "without it, standard input is the question")
    .option("--json", "print JSON; with no question, answer each line of standard input")
    .addOption(dialOption("humor"))
    .addOption(dialOption("conciseness"))
    .addOption(siteOption())
    .action(run);
}
