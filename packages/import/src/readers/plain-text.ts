import type { Fragment } from "../layout/fragment.ts";
import { pagesToCv } from "../layout/pages-to-cv.ts";
import { bulletLength, tidy } from "../structure/line.ts";
import { type Reader, readText } from "./reader.ts";

// Plain text is read as a page set in a typewriter's font.
const SIZE = 10;
const WIDTH = 6;
const LEADING = 12;
const RULE = /^\s*([-=_*~#─═])\1{2,}\s*$/;
const FRAMED = /^\s*(?:[-=_*~#]{2,}|\[) ?(\p{L}.*?) ?(?:[-=_*~#]{2,}|\])\s*$/u;

const expandTabs = (line: string): string =>
  line.split("\t").reduce((done, part) => `${done.padEnd(Math.ceil((done.length + 3) / 8) * 8)}${part}`);

function toFragments(page: string): Fragment[] {
  const lines = page.split("\n");
  return lines.flatMap((typed, n) => {
    if (RULE.test(typed)) return [];
    const framed = FRAMED.exec(typed.slice(0, 200))?.[1];
    const look = framed ? "framed" : (RULE.exec(lines[n + 1] ?? "")?.[1] ?? "plain");
    const line = expandTabs(framed ?? typed).replace(/\.{4,}/g, (dots) => " ".repeat(dots.length));
    const indent = line.length - line.trimStart().length;
    const start = indent + bulletLength(line.slice(indent));
    return [...line.slice(start).matchAll(/\S+(?: {1,2}\S+)*/g)]
      .map(({ 0: text, index }) => {
        const bullet = bulletLength(text);
        const column = start + index;
        return {
          text: tidy(text.slice(bullet)),
          look,
          size: SIZE,
          left: (column + bullet) * WIDTH,
          right: (column + text.length) * WIDTH,
          y: n * LEADING,
          bulletLeft: bullet > 0 ? column * WIDTH : index === 0 && start > indent ? indent * WIDTH : undefined,
        };
      })
      .filter(({ text }) => text);
  });
}

export const plainText: Reader = {
  accepts: ({ name }) => /\.te?xt$|^[^.]*$/i.test(name),
  read: (file) => pagesToCv(readText(file).split("\f").map(toFragments)),
};
