import { once } from "node:events";
import { rm } from "node:fs/promises";
import { createConnection, createServer } from "node:net";
import { join } from "node:path";
import { type Duplex, pipeline } from "node:stream";
import { wholeRequests } from "./wire.ts";

/** Systems cut a socket's path short without a word; macOS does so first. */
const LONGEST_PATH = 103;
const SILENT_MS = 30_000;

/** The name is the one that `pg` looks for when it is given a folder as its host. */
function socketPath(dataDir: string): string | undefined {
  const path = join(dataDir, ".s.PGSQL.5432");
  return process.platform !== "win32" && Buffer.byteLength(path) <= LONGEST_PATH ? path : undefined;
}

/** Lets commands reach the database while this process holds it. The folder's permissions keep others out. */
export async function listenForCommands(dataDir: string, connect: () => Duplex): Promise<{ close(): void }> {
  const server = createServer((socket) => {
    const connection = connect();
    pipeline(socket, wholeRequests, connection, socket, () => {});
    // A command that is suspended in mid-transaction must not hold up visitors for good.
    socket.setTimeout(SILENT_MS, () => socket.destroy());
    socket.once("close", () => connection.destroy());
    socket.once("end", () => connection.destroy());
  });
  const path = socketPath(dataDir);
  if (path) {
    await rm(path, { force: true });
    // Some shared folders cannot hold a socket. Commands then ask for the server to be stopped.
    await once(server.listen(path).unref(), "listening").catch(() => {});
  }
  return server;
}

/** True even of a process that is suspended, and false as soon as it dies. */
export async function isListening(dataDir: string): Promise<boolean> {
  const path = socketPath(dataDir);
  if (!path) return false;
  const socket = createConnection(path);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
