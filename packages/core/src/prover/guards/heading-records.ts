import { FUNCTION_WORDS, isYear, MONTHS } from "../../text/index.ts";
import { isPerson } from "../people.ts";
import { NAME } from "../persona.ts";
import { FRAMES } from "../words/index.ts";
import { openingName } from "./heading-people.ts";
import { isLabel, isOwnersDoing, isSection, listsJobs, namesWork, type Part } from "./heading-shapes.ts";

const WITHIN_TITLE = /^(?:at|of|and|the|an?|for|in|as|to|on|with|my|'s|now|since)$/;

const isTrade = (key = ""): boolean => isPerson(key) || key === "lead";

/** Whether it is a name that no list of jobs or dated projects explains, so that a line below may be that person's. */
export function mayNameDoer(part: Part, parent: Part | undefined): boolean {
  const name = openingName(part);
  // Inside a job, these are the firm's.
  if (parent && !parent.keys.includes(NAME) && /^(?:background|history|about|context)$/.test(part.keys[0] ?? ""))
    return true;
  if (!parent || name.length === 0 || listsJobs(parent) || name.some(({ key }) => isPerson(key))) return false;
  const isDated = part.keys.some(isYear);
  if (FRAMES.stages.foundIn(part.keys) || FRAMES.habits.foundIn(parent.keys)) return false;
  return FRAMES.work.foundIn(parent.keys) ? name.length > 1 && !isDated : !parent.keys.includes(NAME);
}

/** In a list of jobs, "Tester, Ironloon Games (2019)" is no game. Only the title says what kind of work it was. */
export function jobTitle({ keys }: Part, parent: Part | undefined): readonly string[] | undefined {
  const title = keys.slice(0, Math.max(0, keys.indexOf(",")));
  return listsJobs(parent) && keys.some(isYear) && isTrade(title.at(-1)) ? title : undefined;
}

/**
 * Whether the lines under a heading are the owner's record. A date or a title is not enough under a
 * topic: "Vineyard > The 2021 frost" and "Recruitment > Director, Acme (2021)" have doers of their own.
 */
export function headsRecord(parts: readonly Part[]): boolean {
  return parts.some((part, at) => {
    const parent = parts[at - 1];
    if (FRAMES.record.foundIn(part.keys)) return true;
    const isPlaced = !parent || isSection(parent) || FRAMES.jobs.foundIn(part.keys) || part.keys.includes("projects");
    return isPlaced && namesWork(part);
  });
}

/** "Cook, Acme (2019)" and "Cook at Acme", in a list of jobs. Under "Case studies" it may be anybody. */
export function namesJob({ keys }: Part, parent: Part | undefined): boolean {
  const end = keys.findIndex((key) => /^(?:[,(—-]|at)$/.test(key));
  const isListed = !parent || listsJobs(parent) || parent.keys.join() === NAME;
  return isListed && end > 0 && isTrade(keys[end - 1]) && !FUNCTION_WORDS.has(keys[0]);
}

/** Whether it gives the owner's title or says "What I did". A firm's or a product's name alone does not. */
export function namesRole({ keys, isOwner }: Part): boolean {
  return keys.some((key) => isTrade(key) || (key !== NAME && isOwner(key))) || FRAMES.duties.foundIn(keys);
}

/** Whether a heading only names a job, a project or a part of a CV. */
export function isTitle(part: Part): boolean {
  const isName =
    isLabel(part) &&
    part.keys.every(
      (key) =>
        !FUNCTION_WORDS.has(key) ||
        WITHIN_TITLE.test(key) ||
        MONTHS.has(key) ||
        (key === "from" && part.keys.some(isYear)),
    );
  return isName || isOwnersDoing(part);
}
