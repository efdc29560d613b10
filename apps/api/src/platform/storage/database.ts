import type { PrismaClient } from "../../generated/client.ts";

/** Runs one statement and gives its rows. Name tables with their schema, and pass values as `$1`, `$2`. */
export type Query = <Row = unknown>(sql: string, values?: readonly unknown[]) => Promise<Row[]>;

/** The longest delay that a timer takes. */
export const NO_TIME_LIMIT: number = 2 ** 31 - 1;

export interface Database {
  readonly kind: "embedded" | "postgres";
  readonly prisma: PrismaClient;
  /** For what Prisma cannot say, and the statements of a turn. Each distinct `sql` may be kept prepared. */
  readonly query: Query;
  /**
   * Commits if `run` resolves. Each statement may take `timeoutMs`, a minute by default. The embedded database has one
   * connection, so `run` must use only the `query` it is given, and must not wait for the network.
   */
  transaction<Result>(run: (query: Query) => Promise<Result>, timeoutMs?: number): Promise<Result>;
  /** The site's `.pats` folder, which may not exist yet. */
  readonly dataDir: string;
  close(): Promise<void>;
}
