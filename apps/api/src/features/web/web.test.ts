import { gzipSync } from "node:zlib";
import { colord } from "colord";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openTestServer, type TestServer } from "../../../test/fixture.ts";
import { OWNER } from "../../../test/test-site.ts";
import { paletteFor } from "./palette.ts";

let server: TestServer;
beforeAll(async () => {
  server = await openTestServer({
    config: { owner: { ...OWNER, name: 'Ada" & Quill' }, origins: ["https://ada.example"] },
  });
});
afterAll(() => server.dispose());

const get = (path: string, headers = {}) => fetch(server.url + path, { headers });
const gzippedBytes = async (path: string) => gzipSync(await (await get(path)).text()).length;

test("the widget weighs at most 3,000 bytes gzipped before it is opened, and 100 kB in all", async () => {
  const loader = await gzippedBytes("/widget.js");
  expect(loader).toBeLessThanOrEqual(3000);
  expect(loader + (await gzippedBytes("/widget/chat.js"))).toBeLessThanOrEqual(100_000);
});

test.each(["/widget.js", "/widget/chat.js"])("%s is compressed as asked, and revalidates", async (path) => {
  const plain = await get(path, { "accept-encoding": "identity" });
  const text = await plain.text();
  for (const [accepted, encoding] of [
    ["gzip, deflate, br, zstd", "br"],
    ["gzip", "gzip"],
    ["br;q=0, gzip", "gzip"],
  ]) {
    const response = await get(path, { "accept-encoding": accepted });
    expect([response.headers.get("content-encoding"), await response.text()]).toEqual([encoding, text]);
  }
  expect((await get(path, { "if-none-match": plain.headers.get("etag") })).status).toBe(304);
});

test("only the current version of the chat is cached for ever", async () => {
  const version = /"version":"(\w+)"/.exec(await (await get("/widget.js")).text())?.[1];
  expect((await get(`/widget/chat.js?v=${version}`)).headers.get("cache-control")).toContain("immutable");
  expect((await get("/widget/chat.js?v=older")).headers.get("cache-control")).toBe("no-cache");
});

test("the pages keep the owner's name as text, and only listed sites may frame the chat", async () => {
  const [demo, chat] = await Promise.all([get("/"), get("/chat")]);
  expect(await demo.text()).toContain("<h1>Ada&quot; &amp; Quill</h1>");
  expect(await chat.text()).toContain('content="Ask about Ada&quot; &amp; Quill"');
  expect(chat.headers.get("content-security-policy")).toMatch(/frame-ancestors 'self' https:\/\/ada\.example$/);
  expect(chat.headers.get("x-frame-options")).toBeNull();
});

test("a mistyped or cut-off address gets a page that says what happened", async () => {
  const visit = async (path: string) => {
    const response = await get(path);
    expect(response.headers.get("content-type")).toContain("text/html");
    return `${response.status} ${await response.text()}`;
  };
  expect(await visit("/chat/")).toMatch(/^200 .*data-page/s);
  for (const path of ["/cha", "/chat/more", "/evidence/a/b", "/evidence/ab%2"]) {
    expect(await visit(path)).toMatch(/^404 .*nothing at this address.*href="\/chat"/s);
  }
  const anchor = server.app.site.current.manifest.passages[0]?.anchor ?? "";
  for (const length of [3, 8, anchor.length - 1]) {
    const page = await visit(`/evidence/${anchor.slice(0, length)}`);
    expect(page).toMatch(/^404 .*link is incomplete/s);
    expect(page).not.toContain("has edited");
  }
});

test("any accent gives readable colours", () => {
  const accents = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, "0")}`);
  const holds = fc.property(accents, (accent) => {
    const { onAccent, inkOnLight, inkOnDark } = paletteFor(accent);
    const pairs = [
      [onAccent, accent],
      [inkOnLight, "#f4f2ee"],
      [inkOnDark, "#252528"],
    ] as const;
    for (const [text, surface] of pairs) expect(colord(text).contrast(surface)).toBeGreaterThanOrEqual(4.5);
  });
  fc.assert(holds, { seed: 1, numRuns: 1000, examples: [["#ffffff"], ["#000000"], ["#777777"], ["#0000ff"]] });
});
