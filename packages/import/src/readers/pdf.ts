import { SiteError } from "@pats/core/site/error";
import { MAX_CV_PAGES } from "../cv.ts";
import { type Fragment, toRows } from "../layout/fragment.ts";
import { pagesToCv } from "../layout/pages-to-cv.ts";
import { bulletLength, commonest, isCapitals, isProse, tidy } from "../structure/line.ts";
import { isUsualHeading } from "../structure/vocabulary.ts";
import { letterSpacingMender } from "./pdf-letter-spacing.ts";
import { type CvFile, checkLength, damaged, type Reader } from "./reader.ts";

/** Letters in one font that the PDF sets in one go. */
interface Run extends Fragment {
  readonly order: number;
}

const FEWEST_LETTERS = 40;
/** In ems. Justified text stretches a space to less. */
const WIDE_GAP = 0.95;
const CELL_GAP = 0.55;
const SPACE = 0.14;

const isMark = ({ text }: Run): boolean => /^(?:[^\p{L}\d(["“£$€#&]|o|\d{1,2}[.)])$/u.test(text);

function toFragment(runs: readonly Run[]): Run[] {
  const [mark, next] = runs;
  const bullet = mark && next && isMark(mark) && next.left - mark.right > SPACE * mark.size ? mark : undefined;
  const rest = runs.slice(bullet ? 1 : 0);
  const [first] = rest;
  if (!first) return [];
  const typed = rest
    .map((run, n) => (run.left - (rest[n - 1]?.right ?? run.left) > SPACE * run.size ? " " : "") + run.text)
    .join("");
  const cut = bulletLength(typed);
  const look = commonest(rest.map((run) => [run.look, run.text.length] as const)) ?? "";
  const { size, y } = rest.find((run) => run.look === look) ?? first;
  const text = tidy(typed.slice(cut));
  const bulletLeft = bullet?.left ?? (cut > 0 ? first.left : undefined);
  const fragment = {
    ...first,
    text,
    look,
    size,
    y,
    left: first.left + cut * 0.3 * size,
    right: rest.at(-1)?.right ?? 0,
    bulletLeft,
  };
  return /[\p{L}\d]/u.test(text) ? [fragment] : [];
}

function toFragments(runs: readonly Run[]): Fragment[] {
  // A table's cells may be close together, but each starts where others above and below it do.
  const starts = new Map<number, number>();
  for (const { left } of runs) starts.set(Math.round(left * 2), (starts.get(Math.round(left * 2)) ?? 0) + 1);
  const gapBefore = ({ left }: Run): number => ((starts.get(Math.round(left * 2)) ?? 0) > 2 ? CELL_GAP : WIDE_GAP);
  const groups = toRows(runs).flatMap((row) => {
    const inRow: Run[][] = [];
    for (const run of row) {
      const group = inRow.at(-1);
      const last = group?.at(-1);
      // Some programs make bold by printing twice.
      if (last?.text === run.text && run.left - last.left < 1) continue;
      const reach = last && group?.length === 1 && isMark(last) ? 3 : gapBefore(run);
      if (last && run.left - last.right < reach * Math.min(run.size, last.size)) group?.push(run);
      else inRow.push([run]);
    }
    return inRow;
  });
  const usualSize = commonest(runs.map(({ size, text }) => [size, text.length] as const)) ?? 0;
  const hasIcon = ({ size, text }: Run): boolean =>
    size > 1.1 * usualSize || (isCapitals(text) && isUsualHeading(text));
  return groups
    .flatMap(toFragment)
    .map((fragment) =>
      hasIcon(fragment) && !isProse(fragment.text) ? { ...fragment, bulletLeft: undefined } : fragment,
    )
    .sort((a, b) => a.order - b.order);
}

async function readRuns(file: CvFile): Promise<Run[][]> {
  const { getDocumentProxy } = await import("unpdf");
  const pdf = await getDocumentProxy(new Uint8Array(file.bytes), { verbosity: 0, maxImageSize: 1 });
  if (pdf.numPages > MAX_CV_PAGES) {
    throw new SiteError(
      `${file.name} has ${pdf.numPages} pages, and the limit is ${MAX_CV_PAGES}. Import a shorter CV.`,
    );
  }
  const pages: Run[][] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({ scale: 1 });
    const { items } = await page.getTextContent();
    const closeUp = await letterSpacingMender(
      page,
      items.map((item) => ("str" in item ? item.str : "")),
    );
    pages.push(
      items.flatMap((item, order) => {
        if (!("str" in item) || !item.str.trim()) return [];
        const [a = 0, b = 0, , , x = 0, y = 0]: number[] = item.transform;
        const [left = 0, baseline = 0]: number[] = viewport.convertToViewportPoint(x, y);
        const [ahead = 0]: number[] = viewport.convertToViewportPoint(x + a, y + b);
        // Slanted and upright text is a watermark or an ornament.
        if (ahead - left < 0.95 * Math.hypot(a, b)) return [];
        const size = Math.round(item.height * 4) / 4;
        return [
          {
            text: closeUp(item.str.trim()),
            look: `${item.fontName} ${size}`,
            size,
            left,
            right: left + item.width,
            y: baseline,
            order,
          },
        ];
      }),
    );
  }
  return pages;
}

export const pdf: Reader = {
  accepts: ({ bytes }) => Buffer.from(bytes.subarray(0, 1024)).includes("%PDF-"),
  read: async (file) => {
    const pages = await readRuns(file).catch((error: unknown) => {
      if (error instanceof SiteError) throw error;
      const isLocked = error instanceof Error && error.name === "PasswordException";
      throw isLocked
        ? new SiteError(`${file.name} is encrypted. Save a copy without a password, and import that.`)
        : damaged(file);
    });
    const text = pages.flatMap((runs) => runs.map((run) => run.text)).join("");
    checkLength(file, text.length);
    if ((text.match(/\p{L}/gu)?.length ?? 0) < Math.max(FEWEST_LETTERS, text.length / 3)) {
      throw new SiteError(
        `${file.name} has no text that can be read: it is a scan or a picture. Import the document that it was made from.`,
      );
    }
    return pagesToCv(pages.map(toFragments));
  },
};
