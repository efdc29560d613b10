#!/usr/bin/env node
import { SiteError } from "@pats/core/site/error";
import { Command } from "commander";
import { version } from "../../../package.json";
import { registerAsk } from "./commands/ask.ts";
import { registerBackup } from "./commands/backup.ts";
import { registerBuild } from "./commands/build.ts";
import { registerCheck } from "./commands/check.ts";
import { registerDoctor } from "./commands/doctor.ts";
import { registerErase } from "./commands/erase.ts";
import { registerExam } from "./commands/exam.ts";
import { registerImport } from "./commands/import.ts";
import { registerInit } from "./commands/init.ts";
import { registerNotes } from "./commands/notes.ts";
import { registerPassword } from "./commands/password.ts";
import { registerRestore } from "./commands/restore.ts";
import { registerServe } from "./commands/serve.ts";

const program = new Command("pats")
  .description("A portfolio chatbot that says only what its owner's notes support.")
  .version(version)
  .showHelpAfterError("Run pats --help for the commands.");

registerInit(program);
registerImport(program);
registerBuild(program);
registerServe(program);
registerAsk(program);
registerDoctor(program);
registerExam(program);
registerBackup(program);
registerRestore(program);
registerErase(program);
registerCheck(program);
registerNotes(program);
registerPassword(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SiteError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
