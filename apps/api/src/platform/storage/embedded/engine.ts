import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Duplex } from "node:stream";
import { Worker } from "node:worker_threads";
import { endsIdle, isTerminate, simpleQuery } from "./wire.ts";

interface Request {
  /** Absent when the reply goes to no one. */
  readonly from?: Duplex;
  readonly bytes: Uint8Array;
}

/** How long a statement may run on after its caller gave up. PGlite ignores `statement_timeout`. */
const ABANDONED_MS = 10_000;

// Node has it, but its types come only with the browser's.
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };
let compiled: object | undefined;

/** Compiled once, and shared by every thread that this process starts. */
function compiledPostgres(): object {
  const entry = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  compiled ??= new WebAssembly.Module(readFileSync(join(dirname(entry), "pglite.wasm")));
  return compiled;
}

/**
 * One life of the worker thread. PGlite has a single session, so connections take turns at it, a transaction at a
 * time. When the thread ends, every connection is closed.
 */
export class Engine {
  readonly ready: Promise<void>;
  /** Resolves with the reason once the thread has ended. */
  readonly ended: Promise<string>;
  readonly #worker: Worker;
  readonly #connections = new Set<Duplex>();
  #waiting: Request[] = [];
  #running: Request | undefined;
  #inTransaction: Duplex | undefined;
  #started = false;

  constructor(dir: string, { isRestart }: { isRestart: boolean }) {
    const workerData = { dir, isRestart, pgliteWasmModule: compiledPostgres() };
    // No execArgv: the parent's loaders and flags are of no use to the worker, and some are refused there.
    this.#worker = new Worker(new URL("./pglite-worker.mjs", import.meta.url), { workerData, execArgv: [] });
    let reason = "its thread was stopped";
    this.#worker.on("error", (error) => {
      reason = error.message;
    });
    this.ended = new Promise((resolve) => this.#worker.once("exit", () => resolve(reason)));
    this.ready = new Promise((resolve, reject) => {
      this.#worker.on("message", (message: Uint8Array | "ready" | { failure: string }) => {
        if (message instanceof Uint8Array) this.#answer(message);
        else if (message !== "ready") reason = message.failure;
        else {
          this.#started = true;
          this.#next();
          resolve();
        }
      });
      void this.ended.then((why) => {
        for (const connection of this.#connections) connection.destroy();
        reject(new Error(why));
      });
    });
  }

  /** A stream that speaks PostgreSQL's protocol. Each write must be a whole request. */
  connect(): Duplex {
    const send = (bytes: Buffer, done: () => void): void => {
      if (isTerminate(bytes)) connection.destroy();
      else {
        // A copy, since a Buffer is often a view of a larger pool that would be cloned whole.
        this.#waiting.push({ from: connection, bytes: new Uint8Array(bytes) });
        this.#next();
      }
      done();
    };
    const connection: Duplex = new Duplex({
      read: () => {},
      write: (bytes, _encoding, done) => send(bytes, done),
      writev: (writes, done) => send(Buffer.concat(writes.map(({ chunk }) => chunk)), done),
    });
    this.#connections.add(connection);
    return connection.once("close", () => this.#forget(connection));
  }

  async close(): Promise<void> {
    for (const connection of this.#connections) connection.destroy();
    this.#worker.postMessage("close");
    await this.ended;
  }

  /** Ends the thread with no last write, for when the files may no longer be its own. */
  abandon(): void {
    void this.#worker.terminate();
  }

  #next(): void {
    if (this.#running || !this.#started) return;
    if (this.#inTransaction?.destroyed) {
      this.#inTransaction = undefined;
      this.#waiting.unshift({ bytes: simpleQuery("ROLLBACK") });
    }
    const index = this.#waiting.findIndex(({ from }) => !this.#inTransaction || from === this.#inTransaction);
    if (index < 0) return;
    [this.#running] = this.#waiting.splice(index, 1);
    this.#worker.postMessage(this.#running?.bytes);
  }

  #answer(reply: Uint8Array): void {
    const from = this.#running?.from;
    this.#running = undefined;
    this.#inTransaction = endsIdle(reply) ? undefined : from;
    this.#next();
    if (!from?.destroyed) from?.push(reply);
  }

  #forget(connection: Duplex): void {
    this.#connections.delete(connection);
    this.#waiting = this.#waiting.filter(({ from }) => from !== connection);
    const running = this.#running;
    if (running?.from === connection) {
      setTimeout(() => this.#running === running && this.#worker.terminate(), ABANDONED_MS).unref();
    }
    this.#next();
  }
}
