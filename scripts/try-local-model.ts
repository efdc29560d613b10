// Runs doctor, the exam and 30 questions against a model on this machine. It is no part of `npm test`.
//   llama-server -m MODEL.gguf -c 8192 --port 8080
//   npm run try-local-model -- http://127.0.0.1:8080/v1 [MODEL_NAME]
import { spawnSync } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rehearse } from "../apps/api/src/features/turn/rehearse.ts";
import { openPanel } from "../apps/cli/src/open-panel.ts";

const QUESTIONS = 30;
const ROOT = join(import.meta.dirname, "..");
const SAMPLE = join(ROOT, "eval", "sites", "nurse");

const [url, model = "local"] = process.argv.slice(2);
if (!url) throw new Error("Give the server's address, such as http://127.0.0.1:8080/v1");

const siteDir = await mkdtemp(join(tmpdir(), "pats-local-"));
await cp(join(SAMPLE, "knowledge"), join(siteDir, "knowledge"), { recursive: true });
const config = JSON.parse(await readFile(join(SAMPLE, "pats.config.json"), "utf8"));
const models = { openai: { model, price: { input: 0, output: 0 } } };
await writeFile(join(siteDir, "pats.config.json"), JSON.stringify({ ...config, models }));
await writeFile(
  join(siteDir, ".env"),
  `PATS_OPENAI_API_KEY=local\nPATS_OPENAI_BASE_URL=${url}\nPATS_DEADLINE_MS=120000\n`,
);

for (const command of ["doctor", "exam"]) {
  console.log(`\n$ pats ${command}`);
  spawnSync(process.execPath, [join(ROOT, "dist", "cli.mjs"), command, "--site", siteDir], { stdio: "inherit" });
}

const lines = (await readFile(join(SAMPLE, "questions.jsonl"), "utf8")).trim().split("\n");
const questions = lines.map((line) => JSON.parse(line)).filter(({ expect }) => expect === "answer");
const panel = await openPanel(siteDir);
const counts: Record<string, number> = {};
for (const { q } of questions.slice(0, QUESTIONS)) {
  const { reply, attempts } = await rehearse(panel, q);
  console.log(`\n> ${q}\n${reply.answer}`);
  for (const { status, gates, fault, withheld, proved, blocked } of attempts) {
    for (const { text } of blocked?.sentences ?? []) console.log(`  not shown: ${text}`);
    for (const { reason } of blocked?.failures ?? []) console.log(`  because: ${reason}`);
    const fate = [status, ...gates, fault, withheld && "wording withheld", proved > 0 && "wording shown"];
    const key = fate.filter(Boolean).join(", ");
    counts[key] = (counts[key] ?? 0) + 1;
  }
}
console.table(counts);
await rm(siteDir, { recursive: true });
