import type { getDocumentProxy } from "unpdf";

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

/** "S K I L L S". Kerning leaves a few of the letters in pairs. */
function isLetterSpaced(text: string): boolean {
  const parts = text.trim().split(" ");
  const single = parts.filter(({ length }) => length === 1);
  return parts.length > 2 && parts.every(({ length }) => length <= 3) && single.length > 0.6 * parts.length;
}

/** The page's characters in the order in which they are drawn, with only the spaces that were typed. */
async function drawnText(page: Page): Promise<string> {
  const { OPS } = await import("unpdf/pdfjs");
  // PDF.js needs this to hand over a font, and Node has it only from version 21.
  if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
    Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
      value(this: ArrayBuffer, length?: number): ArrayBuffer {
        return this.slice(0, length);
      },
    });
  }
  const { fnArray, argsArray } = await page.getOperatorList();
  const glyphs = fnArray.flatMap((operator, n): (number | { unicode: string })[] =>
    operator === OPS.showText ? argsArray[n][0] : [],
  );
  return glyphs.map((glyph) => (typeof glyph === "number" ? "" : glyph.unicode)).join("");
}

/** PDF.js puts a space in every gap of letter-spaced text, which hides where its words end. This gives them back. */
export async function letterSpacingMender(page: Page, texts: readonly string[]): Promise<(text: string) => string> {
  const drawn = texts.some(isLetterSpaced) ? await drawnText(page) : "";
  const places = [...drawn.matchAll(/\S/g)].map(({ index }) => index);
  const letters = drawn.replace(/\s/g, "");
  return (text) => {
    if (!isLetterSpaced(text)) return text;
    const closed = text.replaceAll(" ", "");
    const at = letters.indexOf(closed);
    return at < 0 ? closed : drawn.slice(places[at], (places[at + closed.length - 1] ?? 0) + 1);
  };
}
