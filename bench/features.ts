import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { createPatsClient } from "../packages/client/src/index.ts";
import { PATS } from "../test/serve-pats.ts";
import { notesOf, QUESTIONS, ROOT } from "./inputs.ts";
import { median, ms, type Row, repeat, time, times } from "./measure.ts";
import { benchServer, benchSite } from "./servers.ts";

const PASSWORD = "a password for the benchmark";
const TWO_PAGES = join(ROOT, "packages/import/test/fixtures/two-page-sidebar.pdf");

const medianOf = async (count: number, run: (n: number) => unknown) =>
  median(await repeat(count, (n) => time(() => run(n))));

/** A posting whose requirements are the evaluation questions' subjects. */
function postingOf(seed: number, requirements: number) {
  const bullets = Array.from({ length: requirements }, (_, n) => QUESTIONS[(n * 7 + seed) % QUESTIONS.length])
    .map((question) => question.replace(/[?.]/g, "").split(" ").slice(2).join(" "))
    .map((subject, n) => `- Proven experience of ${subject}, gained over ${2 + (n % 7)} years`);
  return `Senior role\n\nAbout us\nWe are a fictional employer.\n\nRequirements\n${bullets.join("\n")}`;
}

function cvOf(jobs: number) {
  const job = (n: number) =>
    `Buyer, Firm ${n} Ltd\n${2024 - (n % 40)} - ${2025 - (n % 40)}\n${"- Ran the stock count\n".repeat(5)}`;
  return `Ada Quill\n\nEXPERIENCE\n\n${Array.from({ length: jobs }, (_, n) => job(n)).join("\n")}`;
}

/** Each feature over HTTP, with notes and inputs of `scale` times the usual size. */
async function timeFeatures(scale: number): Promise<Record<string, number>> {
  const server = await benchServer("embedded", {
    files: notesOf(3900 * scale),
    env: { PATS_ADMIN_PASSWORD: PASSWORD },
  });
  const { auth, admin, chat } = createPatsClient({ url: server.url });
  await auth.signIn.mutate({ password: PASSWORD });
  const visitors = await repeat(20, () => chat.start.mutate({}));
  const urls: string[] = [];
  const name = "profile.md";
  const readCv = (name: string, bytes: Buffer) => admin.notes.readCv.mutate({ name, base64: bytes.toString("base64") });
  const figures = {
    "A job description of 6 or 60 requirements": await medianOf(20, (n) =>
      chat.reply.mutate({ ...visitors[n], question: postingOf(n, 6 * scale) }),
    ),
    "Making a brief": await medianOf(20, async (n) => urls.push((await chat.brief.mutate(visitors[n])).url)),
    "Opening a brief": await medianOf(20, async (n) => (await fetch(new URL(urls[n], server.url))).text()),
    "Questions to ask next": await medianOf(20, (n) => chat.next.query(visitors[n])),
    "Previewing a notes file": await medianOf(10, async (n) => {
      const { text } = await admin.notes.open.query({ name });
      await admin.notes.preview.mutate({ name, text: `${text}\nI ran ${n} audits.\n` });
    }),
    "Saving a notes file": await medianOf(10, async (n) => {
      const { text, version } = await admin.notes.open.query({ name });
      await admin.notes.save.mutate({ name, version, text: `${text}\nI ran ${n} audits.\n` });
    }),
    "Reading a text CV of 5 or 50 jobs": await medianOf(3, () => readCv("cv.txt", Buffer.from(cvOf(5 * scale)))),
    "Reading a two-page PDF": await medianOf(3, () => readCv("cv.pdf", readFileSync(TWO_PAGES))),
  };
  await server.stop();
  return figures;
}

async function importRow(): Promise<Row> {
  const { siteDir, remove } = await benchSite("embedded");
  const figure = await medianOf(3, async () => {
    execFileSync(process.execPath, [PATS, "import", TWO_PAGES, "--yes", "--site", siteDir], { env: {} });
    await rm(join(siteDir, "knowledge", "cv.md"));
  });
  await remove();
  return { what: "pats import, a two-page PDF", figure: ms(figure), baseline: "", target: "2 s" };
}

export async function benchFeatures(): Promise<Row[]> {
  const [usual, large] = [await timeFeatures(1), await timeFeatures(10)];
  const rows = Object.keys(usual).map((what) => ({
    what,
    figure: ms(usual[what]),
    baseline: `${ms(large[what])} at ten times the size, ${times(large[what], usual[what])}`,
    target: "linear",
  }));
  return [...rows, await importRow()];
}
