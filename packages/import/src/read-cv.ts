import { fork } from "node:child_process";
import { SiteError } from "@pats/core/site/error";
import { type Cv, MAX_CV_BYTES } from "./cv.ts";

export type Outcome = { readonly cv: Cv } | { readonly refusal: string } | { readonly bug: unknown };

const MAX_SECONDS = 20;
const MAX_HEAP_MB = 400;
const IS_SOURCE = import.meta.url.endsWith(".ts");

/** For a caller that knows the size before it has the bytes. */
export function checkCvSize(size: number, fileName: string): void {
  if (size <= MAX_CV_BYTES) return;
  throw new SiteError(`${fileName} is over the limit of ${MAX_CV_BYTES / 2 ** 20} MB. Save it without its pictures.`);
}

/**
 * Reads a CV. A file that cannot be read is a SiteError, whose message is for the owner.
 * The readers run in a process of their own, so a server never loads them, and no file can stall it or use up its memory.
 */
export async function readCv(bytes: Uint8Array, fileName: string): Promise<Cv> {
  checkCvSize(bytes.length, fileName);
  const reader = fork(new URL(`./read-cv-process.${IS_SOURCE ? "ts" : "mjs"}`, import.meta.url), {
    execArgv: [`--max-old-space-size=${MAX_HEAP_MB}`, ...(IS_SOURCE ? ["--import", "tsx"] : [])],
    env: {},
    serialization: "advanced",
    stdio: "ignore",
    timeout: MAX_SECONDS * 1000,
    killSignal: "SIGKILL",
  });
  const outcome = await new Promise<Outcome>((resolve, reject) => {
    const refusal = `${fileName} needs more time or memory to read than any CV should. Save it again, or in another format.`;
    reader.once("message", resolve).on("error", reject);
    reader.once("close", (code) =>
      resolve(code ? { bug: new Error(`The CV reader exited with ${code}.`) } : { refusal }),
    );
    reader.send({ bytes, name: fileName });
  });
  if ("cv" in outcome) return outcome.cv;
  throw "refusal" in outcome ? new SiteError(outcome.refusal) : outcome.bug;
}
