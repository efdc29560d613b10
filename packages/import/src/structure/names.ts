import { best, isNameLike, wordsIn } from "./line.ts";
import { cueOf, isRegion, type Label, readLabel } from "./vocabulary.ts";

/** What stands between two separators or commas in an entry's heading. */
export interface Name {
  readonly text: string;
  readonly cue: "title" | "organisation" | "place" | undefined;
  /** Which line of the heading it is on, which piece of the heading it is in, and which part of that piece it is. */
  readonly line: number;
  readonly piece: number;
  readonly part: number;
  /** After a comma, or across the page from the line's first name, which is where a town usually stands. */
  readonly isTrailing: boolean;
}

export interface Names {
  readonly title: Name | undefined;
  readonly organisation: Name | undefined;
  readonly place: string;
}

export const SEPARATOR: RegExp = /\t|\s?[|·•⋅]\s?|\s[-–—@/]{1,2}\s|—/;

const MOST_VOTERS = 20;
const BRACKETED_PLACE = / \(([^()]+)\)\s*$/;
const ARRANGEMENT = /^(?:remote|hybrid|on-?site|(?:full|part)[ -]time|contract|permanent)$/i;

const isPlaceLike = (text: string): boolean =>
  ARRANGEMENT.test(text) || (text.includes(", ") && isRegion(text.split(", ").at(-1) ?? ""));
const trimmed = (text: string): string =>
  text.replace(/\(\s*\)/g, "").replace(/^[\s,;:.)\]–—/-]+|[\s,;:([–—/-]+$/g, "");
const isTownLike = (text: string): boolean =>
  !cueOf(text) && wordsIn(text).length <= 3 && isNameLike(text) && !/&| and /.test(text);
const mayBePlace = ({ text, cue }: Name): boolean => cue === "place" || (!cue && isTownLike(text));

export function splitNames(lines: readonly string[]): Name[] {
  const pieces = lines.flatMap((text, line) => {
    const { label, value } = readLabel(text);
    return value.split(SEPARATOR).flatMap((piece, n): { text: string; line: number; given: Label | undefined }[] => {
      const own = readLabel(piece);
      const given = own.label ?? (n === 0 ? label : undefined);
      const [, title = "", organisation = ""] = /^(.+?) (?:at|with) (.+)/.exec(own.value) ?? [];
      if (given || cueOf(title) === "organisation" || !(cueOf(title) || / at \p{Lu}/u.test(piece))) {
        return [{ text: own.value, line, given }];
      }
      return [
        { text: title, line, given: "title" },
        { text: organisation, line, given: "organisation" },
      ];
    });
  });
  return pieces
    .filter(({ text }) => /\p{L}/u.test(text))
    .flatMap(({ text, line, given }, piece) => {
      const parts = trimmed(
        text.replace(BRACKETED_PLACE, (all, inner: string) => (isPlaceLike(inner) ? `, ${inner}` : all)),
      )
        .split(/[,:;] (?![^(]*\))/)
        .map(trimmed)
        .filter(Boolean);
      return parts.map((name, part): Name => {
        const isPlace = (part > 0 && isRegion(name) && cueOf(name) !== "organisation") || ARRANGEMENT.test(name);
        const isTown =
          isTownLike(name) && isRegion(parts[part + 1] ?? "") && (part > 0 || (piece > 1 && parts.length === 2));
        const cue = given === "place" || isPlace || isTown ? "place" : cueOf(name);
        return {
          text: name,
          cue: part === 0 && (given === "title" || given === "organisation") ? given : cue,
          line,
          piece,
          part,
          isTrailing: part > 0 || lines[line]?.trim().includes(`\t${text}`) === true,
        };
      });
    });
}

/**
 * Tells the title from the organisation. Where a heading's own words do not say, the section's other headings do,
 * because a CV keeps to one order.
 */
export function assignNames(names: readonly Name[], section: readonly (readonly Name[])[], isEmployer = false): Names {
  const voters = section.slice(0, MOST_VOTERS);
  const share = (name: Name, role: Name["cue"]): number =>
    voters.filter((others) =>
      others.some(({ cue, piece, part }) => cue === role && piece === name.piece && part === name.part),
    ).length / voters.length;
  const fit = (name: Name, role: Name["cue"], other: Name["cue"]): number =>
    (name.cue === role ? 2 : name.cue === other ? -2 : 0) +
    share(name, role) -
    share(name, other) -
    share(name, "place");
  const prominence = ({ isTrailing }: Name): number => (isTrailing ? 0 : 0.2);

  const free = names.filter(({ cue }) => cue !== "place");
  const asTitle = (name: Name): number => fit(name, "title", "organisation") + prominence(name);
  const asOrganisation = (name: Name): number =>
    fit(name, "organisation", "title") + prominence(name) - (isNameLike(name.text) ? 0 : 0.5);
  const [only] = free;
  const hasNoTitle =
    free.every(({ cue, piece }) => cue !== "title" && piece === only?.piece) && only && asTitle(only) < 0;
  const title = hasNoTitle || isEmployer ? undefined : best(free, asTitle);
  const organisation = best(
    free.filter((name) => name !== title),
    asOrganisation,
  );

  // A comma may be inside a name: "Manager, Payroll" or "Bloom, Harker & Vane".
  const ownerOf = (name: Name): Name | undefined => {
    if (name === title || name === organisation) return name;
    const inPiece = [title, organisation].filter((main) => main?.piece === name.piece);
    const owner = inPiece.findLast((main) => main && main.part < name.part) ?? inPiece[0];
    const isLast = names.every((other) => other.piece !== name.piece || other.part < name.part || mayBePlace(other));
    if (name.cue === "place" || (owner === organisation && isLast && name.part > (owner?.part ?? -1))) return undefined;
    if (owner) return owner;
    const isBetween = title && organisation && name.line === title.line && name.piece < organisation.piece;
    if (mayBePlace(name) && !(isBetween && organisation.line === name.line)) return undefined;
    return name.cue === "title" ? title : organisation;
  };
  const gather = (main: Name | undefined): string =>
    names
      .filter((name) => ownerOf(name) === main)
      .map(({ text }) => text)
      .join(", ");
  return {
    title: title && { ...title, text: gather(title) },
    organisation: organisation && { ...organisation, text: gather(organisation) },
    place: gather(undefined).replace(/\.$/, ""),
  };
}
