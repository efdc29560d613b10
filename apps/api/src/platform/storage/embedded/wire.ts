// The little of PostgreSQL's wire protocol that sharing one session needs. A message is a type byte and a length that
// counts itself; the first one of a connection has no type byte, and so starts with zero.

const code = (letter: string): number => letter.charCodeAt(0);
/** Startup, Query, Sync and Terminate: after these a client waits. */
const LAST_OF_REQUEST = new Set([0, code("Q"), code("S"), code("X")]);

export const isTerminate = (request: Uint8Array): boolean => request[0] === code("X");

/** Every reply ends with ReadyForQuery, whose last byte says whether a transaction is open. */
export const endsIdle = (reply: Uint8Array): boolean => reply.at(-1) === code("I");

export function simpleQuery(sql: string): Uint8Array {
  const message = Buffer.from(`Q....${sql}\0`);
  message.writeInt32BE(message.length - 1, 1);
  return new Uint8Array(message);
}

/** Regroups a socket's chunks into whole requests. */
export async function* wholeRequests(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held = Buffer.alloc(0);
  let scanned = 0;
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    while (scanned + 5 <= held.length) {
      const type = held.readUInt8(scanned);
      const lengthAt = type === 0 ? scanned : scanned + 1;
      const length = held.readUInt32BE(lengthAt);
      if (length < 4) throw new Error("Not PostgreSQL's protocol");
      if (lengthAt + length > held.length) break;
      scanned = lengthAt + length;
      if (!LAST_OF_REQUEST.has(type)) continue;
      yield held.subarray(0, scanned);
      held = held.subarray(scanned);
      scanned = 0;
    }
  }
}
