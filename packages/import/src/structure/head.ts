import { findContactDetails } from "@pats/core/contact";
import type { Cv } from "../cv.ts";
import { best, isCapitals, isNameLike, isProse, textOf, wordsIn } from "./line.ts";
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

/** The end of an address, from its town on, and how surely it is one. */
function findTown(piece: string, isAmongContacts: boolean): { text: string; sureness: number } | undefined {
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

/** Reads the top of a CV and its contact and personal details. Of these only what is known to be public is kept. */
export function readHead(sections: readonly RawSection[]): Head {
  const name = findName(sections);
  const head: Head = { name, headline: "", town: "", email: "", links: [], summary: [], leftOut: [] };
  const towns: { text: string; sureness: number }[] = [];
  for (const { kind, lines } of sections) {
    let followsName = false;
    for (const [n, line] of lines.entries()) {
      const whole = withoutTitle(textOf(line, "\t"));
      const isPrivate = (at: number): boolean =>
        lines.slice(Math.max(0, at), at + 1).some((near) => privateReason(textOf(near, "\t")));
      if (
        kind !== "personal" &&
        line.cells.length === 1 &&
        isProse(whole) &&
        !isPrivate(n) &&
        (head.headline || !followsName || /\.$/.test(whole))
      ) {
        head.summary.push(whole);
        continue;
      }
      const pieces = whole
        .replace(/(?<=^|\t)([^\t]+)\t(?=.)/g, (all, label: string) =>
          readLabel(label).value ? all : `${label.replace(/:$/, "")}: `,
        )
        .split(SEPARATOR);
      for (const piece of pieces.map((text) => text.trim()).filter(Boolean)) {
        if (name && (piece.startsWith(name) || name.includes(piece)) && !privateReason(piece)) {
          followsName = true;
          continue;
        }
        const links = piece.match(LINK) ?? [];
        head.links.push(...links.map((link) => (link.startsWith("http") ? link : `https://${link}`)));
        head.email ||= findContactDetails(piece).find((detail) => detail.kind === "email")?.value ?? "";
        const reason = privateReason(piece) ?? (links.length > 0 ? REASONS.contact : undefined);
        const isOpening = kind === "head" && followsName && !isPrivate(n) && !readLabel(piece).label;
        const town = findTown(
          piece,
          !(isOpening && !head.headline) &&
            kind !== "personal" &&
            (kind === "contact" || [n - 2, n - 1, n, n + 1].some(isPrivate)),
        );
        // Of the lines of an address, the house comes first.
        if (town) towns.push({ ...town, sureness: town.sureness + (pieces.length === 1 ? n / 1000 : 0) });
        const isHeadline =
          kind === "head" &&
          !reason &&
          !town &&
          !DWELLING.test(piece) &&
          (cueOf(piece) === "title" || (isOpening && !/\d/.test(piece)));
        if (isHeadline) head.headline = [head.headline, piece].filter(Boolean).join(pieces.length > 1 ? " | " : " ");
        else if (!reason && kind !== "personal" && (isProse(piece) || isPhrase(piece))) head.summary.push(piece);
        else
          head.leftOut.push({
            text: piece,
            reason: reason ?? (kind === "personal" ? REASONS.personal : REASONS.unsure),
          });
      }
      followsName &&= (whole.includes(name) || name.includes(whole)) && !isPrivate(n);
    }
  }
  const town = best(towns, ({ sureness }) => sureness)?.text ?? "";
  return {
    ...head,
    name: isCapitals(name) ? name.replace(/(?<=\p{L})\p{L}+/gu, (rest) => rest.toLowerCase()) : name,
    town,
    links: [...new Set(head.links)],
    leftOut: head.leftOut.filter(({ text }) => readLabel(text).value !== town || !town),
  };
}
