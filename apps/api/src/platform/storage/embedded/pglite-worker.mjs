// Runs the embedded database on a thread of its own, and answers each wire-protocol request with one message.
// This is JavaScript because Node starts a worker from a file that no build tool has seen.
import { accessSync, closeSync, constants, existsSync, fdatasyncSync, fsyncSync, openSync, statSync } from "node:fs";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";

/**
 * @typedef {{ nfd?: number; node: unknown }} Stream An open file, or a folder, which has no descriptor.
 * @typedef {{ stream_ops: { fsync(stream: Stream): number }; realPath(node: unknown): string }} NodeFs
 */

const SETTINGS = [
  "wal_sync_method=fsync",
  "max_wal_size=64MB",
  "min_wal_size=32MB",
  "shared_buffers=64MB",
  "random_page_cost=1.1",
  "timezone=UTC",
];
const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);
/** @type {{ dir: string; isRestart?: boolean; pgliteWasmModule?: object }} */
const { dir, isRestart, pgliteWasmModule } = workerData;

/**
 * Open files can still be written after they have been deleted or made read-only, and what is written is then lost.
 * @param {number} [identity] That of the files which were opened.
 * @returns {number} The identity of those that are there now.
 */
function checkFiles(identity) {
  const control = join(dir, "global", "pg_control");
  try {
    for (const path of [dir, control]) accessSync(path, constants.W_OK);
    const { ino } = statSync(control);
    return identity === undefined || ino === identity ? ino : die(`${dir} was replaced while it was in use.`);
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "ENOENT") return die(`${dir} was deleted or moved. Put it back, or stop PATS and run pats restore.`);
    return die(`${dir} cannot be written (${code}). Check its owner and permissions.`);
  }
}

/**
 * PGlite swallows whatever is thrown inside it and carries on, so a failure has to end the thread.
 * @param {string} failure
 * @returns {never}
 */
function die(failure) {
  port.postMessage({ failure });
  process.exit(1);
}

/**
 * PGlite's file system has no fsync, and would report success for a commit that is only in the page cache.
 * @param {unknown} module
 */
function addFsync(module) {
  const { NODEFS } = /** @type {{ NODEFS: NodeFs }} */ (module);
  NODEFS.stream_ops.fsync = (/** @type {Stream} */ { nfd, node }) => {
    try {
      // Like PostgreSQL on Linux, it does not wait for a file's modification time, which takes several times as long.
      if (nfd !== undefined) fdatasyncSync(nfd);
      else if (process.platform !== "win32") {
        const folder = openSync(NODEFS.realPath(node), "r");
        fsyncSync(folder);
        closeSync(folder);
      }
      return 0;
    } catch (error) {
      return die(String(error));
    }
  };
}

// PGlite would make a new, empty database in place of a missing one, and would take a read-only one for damaged.
if (isRestart || existsSync(join(dir, "global"))) checkFiles();

const db = await PGlite.create(dir, {
  pgliteWasmModule,
  // -F turns fsync off.
  startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== "-F"), ...SETTINGS.flatMap((s) => ["-c", s])],
  // An extension is the one hook that runs early enough to cover recovery from a crash.
  extensions: {
    fsync: {
      name: "fsync",
      setup: async (_db, options) => ({ emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] } }),
    },
  },
  onStderr: (line) => /^[^\]]*\] (PANIC|FATAL): /.test(line) && die(line),
});
const opened = checkFiles();

port.on("message", async (/** @type {Uint8Array | "close"} */ request) => {
  if (request === "close") {
    await db.close();
    process.exit(0);
  }
  /** @type {Uint8Array[]} */
  const parts = [];
  await db.execProtocolRawStream(request, { syncToFs: false, onRawData: (part) => parts.push(part.slice()) });
  checkFiles(opened);
  port.postMessage(parts.length === 1 ? parts[0] : new Uint8Array(Buffer.concat(parts)));
});
port.postMessage("ready");
