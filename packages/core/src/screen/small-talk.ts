import { compilePatterns, isQuestion } from "../question/index.ts";
import { foldText, isMatch, mayMatch } from "../text/index.ts";
import type { SmallTalk } from "../turn/index.ts";
import type { Clause } from "./boundaries.ts";
import table from "./small-talk.json";

/** In order of precedence: "Thanks, bye" is a goodbye. */
const KINDS = Object.entries(table.kinds).map(([kind, patterns]) => ({
  kind: kind as SmallTalk,
  pattern: compilePatterns(patterns, "g"),
}));
const FILLER = compilePatterns(table.filler, "g");
/** Words that add nothing to a pleasantry, though a question could be made of them. */
const CHATTER = compilePatterns(table.chatter, "g");
const INTRODUCTION = compilePatterns(table.introduction);
const REQUEST = compilePatterns(table.request);
const WANTS_CONTACT = compilePatterns([...table.details, ...table.hiring]);
/** What stands in for a contact detail. A visitor's own ellipsis follows a letter. */
const REMOVED_DETAIL = /(?<!\p{L})…/u;
const PRECEDENCE: readonly SmallTalk[] = [
  "details-left",
  "reach-owner",
  "about-bot",
  "goodbye",
  "thanks",
  "greeting",
  "other",
];
/** No small talk runs this long, so longer clauses are spared the patterns. */
const LONGEST = 200;
const LONGEST_FOREIGN = 30;

export const foremost = (kinds: readonly (string | undefined)[]): SmallTalk | undefined =>
  PRECEDENCE.find((kind) => kinds.includes(kind));

function kindOf(line: string, text: string): SmallTalk | undefined {
  if (line.length > LONGEST) return undefined;
  const found: SmallTalk[] = [];
  let rest = line;
  for (const { kind, pattern } of KINDS) {
    if (!mayMatch(pattern, rest)) continue;
    const shorter = rest.replace(pattern, "").replace(/ +/g, " ").trim();
    if (shorter !== rest) found.push(kind);
    rest = shorter;
  }
  if (found.length === 0) return undefined;
  const said = isQuestion(text) ? rest : rest.replace(CHATTER, "");
  return [rest, said].some((words) => words.replace(FILLER, "").trim() === "") ? foremost(found) : undefined;
}

/** The kind of a clause that is small talk and nothing else. */
export function smallTalkIn({ text, line }: Clause): SmallTalk | undefined {
  const kind = kindOf(line, text);
  if (kind || text.length > LONGEST_FOREIGN) return kind;
  // Other languages are also read as typed, because English spelling rules make "bonjor" of "bonjour".
  const typed = foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  return kindOf(typed.join(" "), text);
}

/** The kind of a clause in which the visitor speaks of themselves. One who leaves no details is given the owner's. */
export function aboutVisitor({ text, line }: Clause): SmallTalk | undefined {
  const wantsContact = isMatch(WANTS_CONTACT, line);
  if (REMOVED_DETAIL.test(text) && (wantsContact || !isQuestion(text))) return "details-left";
  if (wantsContact) return "reach-owner";
  return !isQuestion(text) && isMatch(INTRODUCTION, line) ? "greeting" : undefined;
}

export const isRequest = (line: string): boolean => isMatch(REQUEST, line);
