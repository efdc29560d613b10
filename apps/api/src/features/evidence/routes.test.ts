import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { evidenceUrl } from "@pats/core/notes";
import { describe, expect, it } from "vitest";
import { startTestServer, type TestServer } from "../../../test/fixture.ts";

const urlOf = ({ app, url }: TestServer, text: string) =>
  evidenceUrl(app.site.current.manifest.passages.find((passage) => passage.text.includes(text)) ?? { anchor: "" }, url);

describe("the evidence page", () => {
  it("opens a citation at its passage, and shows nothing but the notes", async () => {
    const server = await startTestServer();
    const { citations } = await server.ask("Tell me about the route planner");
    const response = await fetch(new URL(citations[0]?.url ?? "", server.url));
    const html = await response.text();
    expect(html).toMatch(/id="passage".*<mark>I built the route planner.*<a href="https:\/\/example.com\/planner"/);
    expect(html).toContain("This is Ada's own account");
    expect(html).not.toContain("billing migration");
    expect(response.headers.get("x-robots-tag")).toContain("noindex");
    expect(response.headers.get("content-encoding")).toMatch(/gzip|br/);
    const again = await fetch(response.url, { headers: { "if-none-match": response.headers.get("etag") ?? "" } });
    expect(again.status).toBe(304);

    const all = await (await fetch(`${server.url}/evidence`)).text();
    expect(all).toContain("billing migration");
    const ids = server.app.site.current.manifest.passages.map(({ id }) => id);
    for (const absent of [...ids, "SECRET", "<script", "ada@example.com"]) expect(html + all).not.toContain(absent);
  });

  it("keeps text as text, nests lists, and lets robots in when asked to", async () => {
    const files = {
      "interests.md": '# A &lt;i&gt; tag\n\n- `<img src=x>` & ["co"](https://example.com/?a="b")\n  - Inner',
    };
    const server = await startTestServer({ files, config: { evidence: { indexable: true } } });
    const response = await fetch(urlOf(server, "Inner"));
    const html = await response.text();
    expect(html).toContain("<h2>A &lt;i&gt; tag</h2>");
    expect(html).toMatch(
      /<li><p>&lt;img src=x&gt; &amp; <a href="https:\/\/example.com\/\?a=%22b%22".*<\/p>\n<ul><li><p id="passage"/,
    );
    expect(`${html}${response.headers.get("x-robots-tag")}`).not.toContain("noindex");
  });

  it("does not repeat the owner's name as a heading", async () => {
    const server = await startTestServer({ files: { "profile.md": "# Ada Quill\n\n## Summary\n\nI live in Leeds." } });
    const html = await (await fetch(urlOf(server, "I live in Leeds."))).text();
    expect(html.match(/<h\d>.*?<\/h\d>/g)).toEqual(["<h1>Ada Quill</h1>", "<h2>Summary</h2>"]);
  });

  it("prints the line that introduces a list once", async () => {
    const server = await startTestServer({ files: { "interests.md": "Baker, The Mill, 2016\n\n- Ran the ovens" } });
    const html = await (await fetch(`${server.url}/evidence`)).text();
    expect(html.split("Baker, The Mill, 2016")).toHaveLength(2);
    expect(html).toContain("2016</p>\n<ul><li><p>Ran the ovens");
  });

  it("says what has become of an old link's passage", async () => {
    const server = await startTestServer();
    const link = urlOf(server, "old bicycles");
    const after = async (file: string, notes: string) => {
      await writeFile(join(server.siteDir, "knowledge", file), notes);
      await server.app.site.refresh();
      const response = await fetch(link);
      return `${response.status} ${await response.text()}`;
    };
    expect(await after("projects.md", "I mend things.")).toMatch(/^200 (?!.*has edited).*<mark>I restore/s);
    expect(await after("interests.md", "# Hobbies\n\nI restore old bicycles at weekends.")).toMatch(
      /heading is different.*<mark>/s,
    );
    expect(await after("interests.md", "# Interests\n\nI ride.")).toMatch(
      /^200 (?!.*<mark>).*reworded or removed.*I ride\./s,
    );
    expect(await after("interests.md", "# Hobbies\n\nI ride.")).toMatch(/^404 .*no longer here/s);
    expect(await (await fetch(`${server.url}/evidence/visitor-text`)).text()).not.toContain("visitor-text");
  });
});
