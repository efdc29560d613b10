import { execFileSync } from "node:child_process";
import { QUESTIONS } from "./inputs.ts";
import { median, ms, type Row, repeat, time, times } from "./measure.ts";
import { bareServer, benchServer, DATABASES } from "./servers.ts";

const CONNECTIONS = 50;
const TURNS_A_CONVERSATION = 5;
const ROUNDS = 3;

type Server = Awaited<ReturnType<typeof benchServer>>;

/** Asks `count` questions in conversations of five, so that four in five are follow-ups that no cache can answer. */
function visitors(server: Server, count: number, width: number) {
  const visit = async (n: number) => {
    const ask = await server.converse();
    const first = n * TURNS_A_CONVERSATION;
    return repeat(TURNS_A_CONVERSATION, (turn) => time(() => ask(QUESTIONS[(first + turn) % QUESTIONS.length])));
  };
  return repeat(count / TURNS_A_CONVERSATION, visit, width);
}

/** The sides take turns, so that a change in the machine's speed touches them all. The first round only warms up. */
async function alternate(sides: (() => Promise<number>)[]) {
  const rounds = await repeat(ROUNDS + 1, () => repeat(sides.length, (n) => sides[n]()));
  return sides.map((_, n) => median(rounds.slice(1).map((round) => round[n])));
}

export async function benchThroughput(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const kind of DATABASES) {
    const [server, bare] = [await benchServer(kind), await bareServer(kind)];
    const insert = (n: number) => time(() => bare.insert(QUESTIONS[n % QUESTIONS.length]));
    const cachedTurn = async () => {
      const ask = await server.converse();
      return time(() => ask(QUESTIONS[0]));
    };
    const [turnRate, bareRate] = await alternate([
      async () => 2e6 / (await time(() => visitors(server, 2000, CONNECTIONS))),
      async () => 2e6 / (await time(() => repeat(2000, insert, CONNECTIONS))),
    ]);
    const [noKey, cached, inserted] = await alternate([
      async () => median((await visitors(server, 200, 1)).flat()),
      async () => median(await repeat(200, cachedTurn)),
      async () => median(await repeat(200, insert)),
    ]);
    await Promise.all([server.stop(), bare.stop()]);

    const turnRow = (what: string, figure: number) => ({
      what: `${what} turn over HTTP, ${kind}`,
      figure: `${ms(figure)}, ${times(figure, inserted)}`,
      baseline: `bare mutation ${ms(inserted)}`,
      target: "3x",
    });
    rows.push(turnRow("A cached", cached), turnRow("A no-key", noKey), {
      what: `Turns a second at ${CONNECTIONS} connections, ${kind}`,
      figure: `${Math.round(turnRate)}, no errors`,
      baseline: `bare mutation ${Math.round(bareRate)}`,
      target: "200",
    });
  }
  return rows;
}

export async function benchMemory(): Promise<Row[]> {
  return repeat(DATABASES.length, async (n) => {
    const kind = DATABASES[n];
    const server = await benchServer(kind);
    const megabytes = await repeat(10, async () => {
      await visitors(server, 10_000, CONNECTIONS);
      return Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.child.pid)])) / 1024);
    });
    await server.stop();
    return {
      what: `Memory after 100,000 turns, ${kind}`,
      figure: `${megabytes.at(-1)} MB (highest ${Math.max(...megabytes)})`,
      baseline: `after 10,000: ${megabytes[0]} MB`,
      target: `flat, ${kind === "embedded" ? 700 : 250} MB`,
    };
  });
}
