import { findContactDetails } from "@pats/core/contact";
import type { Cv } from "../cv.ts";
import { best, isCapitals, isNameLike, isProse, type Line, textOf, wordsIn } from "./line.ts";
import { SEPARATOR } from "./names.ts";
import { privateReason, REASONS } from "./privacy.ts";
import type { RawSection } from "./sections.ts";
import { cueOf, isRegion, isUsualHeading, readLabel } from "./vocabulary.ts";

type Head = Pick<Cv, "name" | "headline" | "town" | "email" | "links" | "summary" | "leftOut">;

const CV = "(?:curriculum vitae|r[eé]sum[eé]|cv)";
const DOCUMENT_TITLE = new RegExp(String.raw`^${CV}(?:$|\t| of |: | [-–—|] )|(?:\t| [-–—|] )${CV}$`, "i");
const LINK = /(?<![@\w.-])(?:https?:\/\/)?(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,12}(?:\/[^\s|,)]*)?(?![\w@.-])/g;
const POSTCODE =
  /\b(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|[A-Z]\d\d [A-Z\d]{4}|\d{4,6}(?:-\d{3,4})?)\b/g;
const DWELLING =
  /\b(?:street|st|road|rd|lane|avenue|ave|drive|close|way|terrace|cottage|house|farm|flat|apartments?|building|residency)$/i;

const withoutTitle = (text: string): string =>
  text
    .replace(DOCUMENT_TITLE, "")
    .replace(/^(?:full )?name:/i, "")
    .trim();
/** A number before a name is a house's, unless it is as plainly a postcode as in "04103 Leipzig". */
const withoutPostcode = (part: string): string =>
  /^\d+ /.test(part) && !/^\d{5} \S+$/.test(part) ? part : part.replace(POSTCODE, "").trim();
const isPlaceName = (text: string): boolean =>
  /^\p{Lu}[\p{L} .'’-]*[\p{L}.]$/u.test(text) &&
  !isUsualHeading(text) &&
  isNameLike(text) &&
  wordsIn(text).length <= 4 &&
  !DWELLING.test(text) &&
  !readLabel(text).label &&
  (isRegion(text) || !cueOf(text));

/** Such as "Open to relocation", which no address or name looks like. */
const isPhrase = (text: string): boolean => wordsIn(text).length > 2 && !isNameLike(text) && !/[\d,:]/.test(text);

function findName(sections: readonly RawSection[]): string {
  const names = sections
    .flatMap(({ lines }) => lines.flatMap(({ cells }) => cells))
    .map((cell) => ({ ...cell, text: withoutTitle(cell.text).split(SEPARATOR)[0]?.split(/,| \(/)[0]?.trim() ?? "" }))
    .filter(({ text }) => /^[\p{L} .'’-]+$/u.test(text) && isNameLike(text) && wordsIn(text).length <= 5)
    .filter(({ text }) => !isUsualHeading(text) && readLabel(text).value !== "" && !/^name$/i.test(text));
  const name = best(names, ({ size }) => size);
  const next = name && names[names.indexOf(name) + 1];
  // A large name may take two lines.
  return name && !name.text.includes(" ") && next?.size === name.size
    ? `${name.text} ${next.text}`
    : (name?.text ?? "");
}

interface Town {
  readonly text: string;
  /** How many signs there are that it is one. */
  readonly sureness: number;
}

/** The end of an address, from its town on. */
function findTown(piece: string, isAmongContacts: boolean): Town | undefined {
  const { label, value } = readLabel(piece.replace(/^based in /i, "Location: "));
  if (label && label !== "place" && label !== "contact") return undefined;
  if (!label && privateReason(piece) === REASONS.personal) return undefined;
  const parts = value
    .split(",")
    .map((part) => withoutPostcode(part.trim()))
    .filter((part) => part && !/@|^[+(\d][\d\s().-]{7,}$/.test(part));
  const tail = parts.slice(parts.findLastIndex((part) => !isPlaceName(part)) + 1);
  const isAddress = /\d/.test(value) && (tail.length < parts.length || value.search(POSTCODE) >= 0);
  const town = isAddress ? tail.slice(-2) : tail.slice(-3);
  if (town.length === 0 || (!isAddress && tail.length < parts.length && !label)) return undefined;
  const signs = [label, town.length > 1 && isRegion(town.at(-1) ?? ""), isAddress, town.length > 1, isAmongContacts];
  const sureness = signs.filter(Boolean).length;
  return sureness > 0 ? { text: town.join(", "), sureness } : undefined;
}

/** A line's parts. A label in one cell stays with its value in the next. */
function toPieces(line: Line): string[] {
  const labelled = withoutTitle(textOf(line, "\t")).replace(/(?<=^|\t)([^\t]+)\t(?=.)/g, (all, label: string) =>
    readLabel(label).value ? all : `${label.replace(/:$/, "")}: `,
  );
  return labelled
    .split(SEPARATOR)
    .map((piece) => piece.trim())
    .filter(Boolean);
}

interface Piece {
  readonly text: string;
  /** A piece that is private, or of no known use, has a reason instead. */
  readonly use?: "headline" | "summary";
  readonly reason?: string;
  readonly town?: Town;
  readonly isWholeLine?: boolean;
}

function readPieces({ kind, lines }: RawSection, name: string): Piece[] {
  const isPrivate = lines.map((line) => privateReason(textOf(line, "\t")) !== undefined);
  const smallest = Math.min(...lines.flatMap(({ cells }) => cells.map(({ size }) => size)));
  const isName = (text: string): boolean =>
    !!name && (text.startsWith(name) || name.includes(text)) && !privateReason(text);
  return lines.flatMap((line, n): Piece[] => {
    const whole = textOf(line);
    const pieces = toPieces(line);
    const followsName = pieces.some(isName) || isName(textOf(lines[n - 1] ?? line));
    const isPublic = kind !== "personal" && !isPrivate[n];
    const isParagraph = line.cells.length === 1 && isProse(whole) && (!followsName || whole.endsWith("."));
    if (isPublic && isParagraph) return [{ text: whole, use: "summary" }];

    const isAmongContacts =
      kind === "contact" || (kind === "head" && isPrivate.slice(Math.max(0, n - 2), n + 3).includes(true));
    const next = textOf(lines[n + 1] ?? line);
    const wrapsToTitle = !next.includes(" ") && cueOf(next) === "title";
    // Under the name, a town or a house's name would be no larger than the rest of the address.
    const mayBeHeadline = (text: string): boolean =>
      isPublic &&
      followsName &&
      !/\d|:/.test(text) &&
      (!isNameLike(text) ||
        wrapsToTitle ||
        line.cells.some((cell) => cell.text.includes(text) && cell.size > smallest));
    return pieces
      .filter((text) => !isName(text))
      .map((text): Piece => {
        const reason = privateReason(text) ?? (text.match(LINK) ? REASONS.contact : undefined);
        const town = findTown(text, isAmongContacts && !mayBeHeadline(text));
        const isWholeLine = pieces.length === 1;
        if (reason || town || kind === "personal") {
          return {
            text,
            town,
            isWholeLine,
            reason: reason ?? (kind === "personal" ? REASONS.personal : REASONS.unsure),
          };
        }
        const isHeadline = kind === "head" && !DWELLING.test(text) && (cueOf(text) === "title" || mayBeHeadline(text));
        if (isHeadline) return { text, use: "headline", isWholeLine };
        return isProse(text) || isPhrase(text) ? { text, use: "summary" } : { text, reason: REASONS.unsure };
      });
  });
}

/** Reads the top of a CV and its contact and personal details. Of these only what is known to be public is kept. */
export function readHead(sections: readonly RawSection[]): Head {
  const name = findName(sections);
  const pieces = sections.flatMap((section) => readPieces(section, name));
  const leftOut = pieces.flatMap(({ text, reason }) => (reason ? { text, reason } : []));
  const headline = pieces.filter(({ use }) => use === "headline");
  // Of the lines of an address, the house comes first and the town later.
  const sureness = (piece: Piece): number =>
    (piece.town?.sureness ?? 0) + (piece.town && piece.isWholeLine ? pieces.indexOf(piece) / 1e6 : 0);
  const town = best(pieces, sureness)?.town?.text ?? "";
  const links = leftOut.flatMap(({ text }) => text.match(LINK) ?? []);
  return {
    name: isCapitals(name) ? name.replace(/(?<=\p{L})\p{L}+/gu, (rest) => rest.toLowerCase()) : name,
    headline: headline.map(({ text }) => text).join(headline.every(({ isWholeLine }) => isWholeLine) ? " " : " | "),
    town,
    email: leftOut.flatMap(({ text }) => findContactDetails(text)).find(({ kind }) => kind === "email")?.value ?? "",
    links: [...new Set(links.map((link) => (link.startsWith("http") ? link : `https://${link}`)))],
    summary: pieces.filter(({ use }) => use === "summary").map(({ text }) => text),
    leftOut: leftOut.filter(({ text }) => readLabel(text).value !== town),
  };
}
