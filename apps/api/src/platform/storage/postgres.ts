import { Socket } from "node:net";
import ipaddr from "ipaddr.js";
import pg from "pg";
import type { Source } from "./connect.ts";

function isOnThisMachine(url: string): boolean {
  // A client that never connects: `pg` also takes the host from the URL's query and from PGHOST.
  const host = new pg.Client(url).host.toLowerCase().replace(/^\[|\]$/g, "");
  return (
    host === "localhost" ||
    host.startsWith("/") ||
    (ipaddr.isValid(host) && ipaddr.process(host).range() === "loopback")
  );
}

export function postgresSource(url: string): Source {
  // `pg` leaves a socket open when it gives up on signing in, which would keep a failed command from exiting.
  const sockets = new Set<Socket>();
  const stream = (): Socket => {
    const socket: Socket = new Socket().once("close", () => sockets.delete(socket));
    sockets.add(socket);
    return socket;
  };

  return {
    kind: "postgres",
    config: {
      connectionString: url,
      // The URL's own `sslmode` takes the place of this.
      ssl: isOnThisMachine(url) ? undefined : true,
      stream,
      application_name: "pats",
      max: 10,
      keepAlive: true,
      idleTimeoutMillis: 60_000,
    },
    async prepare(client): Promise<boolean> {
      // Prisma's adapter reads and writes times as if every session were in UTC. Poolers carry this setting along.
      const { rows } = await client.query("SELECT pg_backend_pid() AS pid, set_config('TimeZone', 'UTC', false)");
      // A pooler greets with a process id of its own making, since each transaction may go to another session.
      return "processID" in client && client.processID === rows[0].pid;
    },
    // The server ends a transaction whose process has vanished, so that its locks do not stop the others.
    begin: (timeoutMs) =>
      `BEGIN; SET LOCAL statement_timeout = ${timeoutMs}; SET LOCAL idle_in_transaction_session_timeout = 60000`,
    async close(): Promise<void> {
      for (const socket of sockets) socket.destroy();
    },
  };
}
