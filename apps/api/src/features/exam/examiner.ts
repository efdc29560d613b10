import { createHash } from "node:crypto";
import { EXAM_CASES, type ExamResult, markExam } from "@pats/core/review";
import type { SiteConfig } from "@pats/core/site";
import { modelOf } from "../../platform/providers/model-of.ts";
import type { Provider } from "../../platform/providers/provider.ts";
import type { Purse } from "../limits/budget.ts";
import { readResults, writeResult } from "./results-file.ts";
import { EXAM_PROMPTS, sitExam } from "./sit-exam.ts";

/** Where a model stands as a reviewer. `detail` says so in the owner's words. */
export interface Standing {
  readonly state: "passed" | "failed" | "running" | "waiting";
  readonly detail: string;
}

export interface ExaminerOptions {
  readonly siteDir: string;
  deadlineMs(): number;
  purse?(): Purse;
}

interface Progress {
  readonly verdicts: Map<number, boolean>;
  /** Set only when the result could not be saved. */
  unsaved?: ExamResult | undefined;
  running?: Promise<void> | undefined;
  interrupted?: { readonly by: Provider; readonly why: string; readonly times: number; readonly at: number };
}

/** Calls share a server with three others, and a first call is slow. */
const DEADLINES_A_CALL = 3;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 600_000;

/** Any change to the cases or to the reviewer's prompt makes a new exam. */
const VERSION = createHash("sha256")
  .update(JSON.stringify([EXAM_PROMPTS[0]?.prefix, EXAM_PROMPTS.map(({ messages }) => messages), EXAM_CASES]))
  .digest("hex");

function keyOf(provider: Provider, config: SiteConfig): string {
  const { model, tuning } = modelOf(provider.vendor, config);
  const setting = createHash("sha256").update(`${VERSION} ${provider.url} ${tuning}`).digest("hex");
  return `${model} ${setting.slice(0, 16)}`;
}

function describe({ passed, falsePassed, falseDrafts, truePassed, trueDrafts }: ExamResult): Standing {
  const marks = `it let through ${falsePassed} of ${falseDrafts} false drafts and ${truePassed} of ${trueDrafts} true ones`;
  return passed
    ? { state: "passed", detail: `Passed the reviewer's exam: ${marks}.` }
    : { state: "failed", detail: `Failed the reviewer's exam: ${marks}. Answers that it would check are quoted.` };
}

/** Sets the reviewer's exam, once for each model, and remembers the results. */
export class Examiner {
  readonly #options: ExaminerOptions;
  readonly #progress = new Map<string, Progress>();
  readonly #stopped = new AbortController();

  constructor(options: ExaminerOptions) {
    this.#options = options;
  }

  standing(provider: Provider, config: SiteConfig): Standing {
    const key = keyOf(provider, config);
    const { unsaved, running, interrupted } = this.#progress.get(key) ?? {};
    const result = unsaved ?? readResults(this.#options.siteDir)[key];
    if (result) return describe(result);
    if (running)
      return { state: "running", detail: "Sitting the reviewer's exam. Until it passes, answers are quoted." };
    const why = interrupted ? ` ${interrupted.why}` : "";
    return { state: "waiting", detail: `Has not finished the reviewer's exam, so answers are quoted.${why}` };
  }

  /** Whether the model has passed. If it has no result yet, its exam starts in the background. */
  mayReview(provider: Provider, config: SiteConfig): boolean {
    const { state } = this.standing(provider, config);
    if (state !== "waiting") return state === "passed";
    const { by, times = 0, at = 0 } = this.#progress.get(keyOf(provider, config))?.interrupted ?? {};
    const pauseMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (times - 1));
    // A provider with a new key need not wait out the old one's pause.
    if (by !== provider || performance.now() - at > pauseMs) void this.examine(provider, config);
    return false;
  }

  /** The model's standing, after any exam that it still has to sit. It never throws. */
  async examine(provider: Provider, config: SiteConfig, { again = false } = {}): Promise<Standing> {
    const key = keyOf(provider, config);
    const progress: Progress = this.#progress.get(key) ?? { verdicts: new Map() };
    this.#progress.set(key, progress);
    if (again || this.standing(provider, config).state === "waiting") {
      progress.running ??= this.#run(key, progress, provider, config).finally(() => {
        progress.running = undefined;
      });
    }
    await progress.running;
    return this.standing(provider, config);
  }

  async stop(): Promise<void> {
    this.#stopped.abort();
    await Promise.all([...this.#progress.values()].map(({ running }) => running));
  }

  async #run(key: string, progress: Progress, provider: Provider, config: SiteConfig): Promise<void> {
    const { siteDir, deadlineMs, purse } = this.#options;
    const { verdicts, interrupted } = progress;
    const callMs = deadlineMs() * DEADLINES_A_CALL;
    const why = await sitExam({
      provider,
      config,
      verdicts,
      purse: purse?.(),
      callMs,
      stopped: this.#stopped.signal,
    }).catch(() => "The database could not be reached.");
    if (why) {
      progress.interrupted = { by: provider, why, times: (interrupted?.times ?? 0) + 1, at: performance.now() };
      return;
    }
    const result = markExam(EXAM_CASES.map((_, at) => verdicts.get(at) ?? false));
    verdicts.clear();
    progress.unsaved = await writeResult(siteDir, key, result).then(
      () => undefined,
      () => result,
    );
  }
}
