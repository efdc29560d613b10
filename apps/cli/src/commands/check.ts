import { once } from "node:events";
import type { Command } from "commander";
import split from "split2";

export function registerCheck(program: Command): void {
  program
    .command("check")
    .description("run the adjudicator alone: one JSON case a line in, one verdict a line out")
    .action(async () => {
      const { checkLine } = await import("@pats/core/adjudicator");
      for await (const line of process.stdin.pipe(split()) as AsyncIterable<string>) {
        if (line.trim() === "") continue;
        if (!process.stdout.write(`${JSON.stringify(checkLine(line))}\n`)) await once(process.stdout, "drain");
      }
    });
}
