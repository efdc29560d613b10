import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { simpleQuery, wholeRequests } from "./wire.ts";

const message = (type: string, body: string) => Buffer.from(simpleQuery(body)).fill(type, 0, 1);
const requests = [
  Buffer.from([0, 0, 0, 8, 0, 3, 0, 0]),
  message("Q", "SELECT 'QSX'"),
  Buffer.concat([message("P", "SELECT 1"), message("B", "\0S"), message("E", ""), message("S", "")]),
  message("X", ""),
];

test("requests come out whole however the socket cuts them", async () => {
  const bytes = Buffer.concat(requests);
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.integer({ min: 1, max: bytes.length - 1 })), async (cuts) => {
      const edges = [0, ...cuts.sort((a, b) => a - b)];
      const chunks = edges.map((start, index) => bytes.subarray(start, edges[index + 1]));
      expect(await Readable.from(wholeRequests(Readable.from(chunks))).toArray()).toEqual(requests);
    }),
    { seed: 1 },
  );
});
