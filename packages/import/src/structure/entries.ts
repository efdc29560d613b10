import type { Doubt, Entry } from "../cv.ts";
import { type Block, findBlocks } from "./blocks.ts";
import type { Dates } from "./dates.ts";
import { isNameLike, type Line } from "./line.ts";
import { assignNames, type Name, type Names, splitNames } from "./names.ts";
import { type Row, readRows } from "./rows.ts";
import { cueOf, isIndependent } from "./vocabulary.ts";

export interface Entries {
  /** What comes before the first entry. */
  readonly lead: string[];
  readonly entries: Entry[];
  /** `candidates` are indexes into `entries`. */
  readonly doubts: Doubt[];
}

interface Draft extends Names, Block {
  readonly dates: Dates | undefined;
  /** The entry that names the employer, where several roles share one. */
  employer?: Draft;
}

const texts = (rows: readonly Row[]): string[] => rows.map(({ text }) => text);
const lookOf = (draft: Draft, role: "title" | "organisation"): string | undefined =>
  draft.heading[draft[role]?.line ?? -1]?.look;

/** An employer on a line of its own, above its roles. */
const mayHeadRoles = ({ title, organisation, heading }: Draft): boolean =>
  title ? !!organisation && organisation.line < title.line && !heading[organisation.line]?.dates : !!organisation;

function isRoleAt(employer: Draft, draft: Draft): boolean {
  const { title, organisation, dates } = draft;
  if (!title || isIndependent(title.text)) return false;
  const span = employer.title ? undefined : employer.dates;
  if (span && dates && (dates.startYear < span.startYear || dates.endYear > span.endYear)) return false;
  const looksLikeEmployer = draft.heading[0]?.look === lookOf(employer, "organisation");
  if (!organisation) return title.cue === "title" || !looksLikeEmployer;
  // In "Manager, Payroll" the second name is a department, if employers here look different.
  return !looksLikeEmployer && organisation.line === title.line && organisation.cue !== "organisation";
}

/** Where a line may be the heading of a job that was not recognised, what follows it is in doubt. */
function firstInDoubt({ body, heading }: Draft, plain: string | undefined): number {
  return body.findIndex((row, n) => {
    if (row.names === undefined || n === 0 || n === body.length - 1) return false;
    const looksLikeHeading = row.look !== plain && row.look === heading[0]?.look;
    return looksLikeHeading || (body[n - 1]?.isBullet && isNameLike(row.text) && !!cueOf(row.text));
  });
}

/** A role under an employer lacks the employer's line. Its title and town are known by where a fuller heading has them. */
function readNames(blocks: readonly Block[]): Name[][] {
  const names = blocks.map(({ heading }) => splitNames(heading.map((row) => row.names ?? "")));
  const spot = (name: Name, n: number): string => {
    const heading = blocks[n]?.heading ?? [];
    const piece = name.piece - (names[n]?.find(({ line }) => line === name.line)?.piece ?? 0);
    return [name.line - heading.findIndex((row) => row.dates), piece, name.part, heading[name.line]?.look].join();
  };
  const roles = new Map<string, Name["cue"]>();
  for (const [n, own] of names.entries()) {
    const { title, organisation, place } = assignNames(own, names);
    if (!title || !organisation || organisation.line >= title.line) continue;
    const [employerLook, titleLook] = [organisation, title].map(({ line }) => blocks[n]?.heading[line]?.look);
    if (employerLook !== titleLook) roles.set(spot(title, n), "title");
    for (const name of own) if (name.line > 0 && place.includes(name.text)) roles.set(spot(name, n), "place");
  }
  return names.map((own, n) => own.map((name) => ({ ...name, cue: name.cue ?? roles.get(spot(name, n)) })));
}

function toDrafts(blocks: readonly Block[]): Draft[] {
  const names = readNames(blocks);
  const drafts = blocks.map((block, n): Draft => {
    const own = names[n] ?? [];
    const dates = block.heading.find((row) => row.dates)?.dates;
    const next = blocks[n + 1]?.heading.find((row) => row.dates)?.dates;
    const spansNext = dates && next && dates.startYear <= next.startYear && dates.endYear >= next.endYear;
    const isEmployer =
      spansNext &&
      own.every(({ cue, line }) => cue !== "title" && line === 0) &&
      names[n + 1]?.[0]?.cue === "title" &&
      !block.body.some((row) => row.isBullet);
    return { ...block, dates, ...assignNames(own, names, isEmployer) };
  });
  let employer: Draft | undefined;
  for (const draft of drafts) {
    if (employer && isRoleAt(employer, draft)) draft.employer = employer;
    else employer = mayHeadRoles(draft) ? draft : undefined;
  }
  // An employer's own line says nothing that its roles do not.
  return drafts.filter((draft, n) => draft.title || draft.body.length > 0 || drafts[n + 1]?.employer !== draft);
}

function toEntry({ title, organisation, place, dates, employer }: Draft, lines: string[]): Entry {
  return {
    title: [title?.text, employer && organisation?.text].filter(Boolean).join(", "),
    organisation: (employer?.organisation ?? organisation)?.text ?? "",
    dates: dates?.text ?? "",
    place: place || (employer && !employer.title ? employer.place : ""),
    lines,
  };
}

/** The jobs, courses or projects in a section's lines. */
export function findEntries(lines: readonly Line[], plain: string | undefined): Entries {
  const { lead, blocks } = findBlocks(readRows(lines, plain), plain);
  const drafts = toDrafts(blocks);
  const doubts: Doubt[] = [];
  const entries = drafts.map((draft, n) => {
    // Roles listed one under another, with one list after the last, may share it.
    const candidates = [n];
    for (let above = n - 1; drafts[above]?.body.length === 0; above--) candidates.unshift(above);
    const isShared = candidates.length > (draft.employer ? 1 : 2) && draft.body.length > 1;
    const cut = isShared ? 0 : firstInDoubt(draft, plain);
    if (cut < 0) return toEntry(draft, texts(draft.body));
    doubts.push(...texts(draft.body.slice(cut)).map((text) => ({ text, candidates: isShared ? candidates : [n] })));
    return toEntry(draft, texts(draft.body.slice(0, cut)));
  });
  return { lead: texts(lead), entries, doubts };
}
