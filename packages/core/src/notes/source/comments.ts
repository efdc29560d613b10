import { isClosingMark, isMarkingComment, isPrivateMark } from "../private-marks.ts";
import { REASONS } from "../reasons.ts";
import { erase, type Report, withoutLastLine } from "./marks.ts";

/** Word turns a typed "--" into a dash, so a dash opens and closes an HTML comment too. */
const SYNTAXES = [
  { opener: /<!(?:--|[–—])/, closer: /(?:--!?|[–—])>|[→⟶]/, closedBy: "-->" },
  { opener: /&lt;!--/, closer: /--(?:&gt;|>)/, closedBy: "-->" },
  { opener: /%%/, closer: /%%/, closedBy: "%%" },
  { opener: /\{\/\*/, closer: /\*\/\}/, closedBy: "*/}" },
  { opener: /\{>>/, closer: /<<\}/, closedBy: "<<}" },
  { opener: /\{%-? ?comment ?-?%\}/, closer: /\{%-? ?endcomment ?-?%\}/, closedBy: "{% endcomment %}" },
  { opener: /^[ \t]*\[(?:\/\/|comment|_?)\]:/, closer: /$(?=\n(?![ \t]+\S)|(?!\n))/, closedBy: "a new line" },
];
const FENCE = /^[ \t\uE000]*(?:(?:[-*+]|\d{1,3}\.) )?(?<fence>`{3,}(?![^\n]*`)|~{3,}(?![^\n]*~))/;
const MENTION = /`(?:<!--|%%\w*)`/;
const START = [...SYNTAXES.map(({ opener }) => `(${opener.source})`), FENCE.source, MENTION.source].join("|");

interface Span {
  readonly start: number;
  /** Undefined when it is never closed. */
  readonly end: number | undefined;
  readonly opener: string;
  readonly comment?: string;
  /** What the owner is told, unless it is an ordinary comment. */
  readonly reason?: string;
}

function readComment(text: string, start: number, opener: string, syntax: (typeof SYNTAXES)[number]): Span {
  // An arrow closes only the comments that Word has rewritten.
  const closer = opener === "<!--" ? /(?:--!?|[–—])>/ : syntax.closer;
  const edges = new RegExp(`(${closer.source})|${syntax.opener.source}`, "gm");
  const inside = start + opener.length;
  edges.lastIndex = inside;
  let depth = 1;
  for (const { 0: edge, 1: closes, index } of text.matchAll(edges)) {
    depth += closes === undefined ? 1 : -1;
    if (depth === 0) return { start, opener, end: index + edge.length, comment: text.slice(inside, index) };
  }
  return { start, opener, end: undefined, reason: REASONS.unclosed(opener, syntax.closedBy) };
}

function readFence(text: string, start: number, opener: string, fence: string): Span {
  const closing = new RegExp(`^[ \\t]*${fence[0]}{${fence.length},}[ \\t]*$`, "gm");
  closing.lastIndex = start + opener.length;
  if (!closing.test(text)) return { start, opener, end: undefined, reason: REASONS.unclosed(fence, fence) };
  return { start, opener, end: closing.lastIndex, reason: REASONS.code };
}

/** Comments and code blocks are found in one scan, because each hides the other's punctuation. */
function findSpans(text: string): Span[] {
  const spans: Span[] = [];
  const starts = new RegExp(START, "gm");
  for (let hit = starts.exec(text); hit; hit = starts.exec(text)) {
    const { 0: opener, index, groups } = hit;
    const syntax = SYNTAXES[hit.slice(1).findIndex((group) => group !== undefined)];
    const span = syntax
      ? readComment(text, index, opener, syntax)
      : groups?.fence && readFence(text, index, opener, groups.fence);
    if (!span) continue;
    spans.push(span);
    starts.lastIndex = span.end ?? text.length;
  }
  // With an odd number of "%%" there is no telling which parts are comments, so all after the first is left out.
  const last = spans.at(-1);
  if (last?.opener !== "%%" || last.end !== undefined) return spans;
  const first = spans.findIndex(({ opener }) => opener === "%%");
  return [...spans.slice(0, first), { ...last, start: spans[first]?.start ?? 0 }];
}

/** Adds a span for each stretch from <!-- private --> to <!-- /private -->, however they are nested. */
function joinPrivateStretches(spans: readonly Span[]): Span[] {
  // A comment that says more than "private" opens a stretch only if the next mark closes it.
  const marks = spans
    .filter(({ comment = "" }) => isClosingMark(comment) || isMarkingComment(comment))
    .filter(
      ({ comment = "" }, n, all) => isPrivateMark(comment) || [comment, all[n + 1]?.comment ?? ""].some(isClosingMark),
    );
  // With "<" for an opening mark and ">" for a closing one, a stretch is a run such as "<>" or "<<>>".
  const shape = marks.map(({ comment = "" }) => (isClosingMark(comment) ? ">" : "<")).join("");
  const stretches = [...shape.matchAll(/(?<!<)(<+)(>+)/g)].map(({ 0: run, 1: opens = "", 2: closes = "", index }) => ({
    ...(marks[index] as Span),
    end: marks[index + run.length - 1]?.end,
    // With a closing comment too few, the first mark may have been meant for its own line, so it keeps its tag.
    comment: opens.length > closes.length ? "private" : "",
    reason: REASONS.private,
  }));
  return [...stretches, ...spans].sort((a, b) => a.start - b.start);
}

/** Removes comments, code blocks and private stretches. A comment that marks the text around it leaves a tag. */
export function removeComments(text: string, report: Report): string {
  let kept = "";
  let position = 0;
  for (const { start, end, reason, comment = "" } of joinPrivateStretches(findSpans(text))) {
    if (start < position) continue;
    kept += text.slice(position, start);
    if (reason) report(reason, start, end);
    if (end === undefined) return withoutLastLine(kept);
    // A whole sentence between blank lines is a private remark, and says nothing of its neighbours.
    const isApart =
      /(?:^|\n *\n) *$/.test(text.slice(Math.max(0, start - 20), start)) &&
      /^ *(?:\n *\n|\n?$)/.test(text.slice(end, end + 20));
    const isRemark = isApart && !isPrivateMark(comment) && comment.trim().split(/\s+/).length > 6;
    kept += erase(text.slice(start, end)) + (isMarkingComment(comment) && !isRemark ? " (private) " : "");
    position = end;
  }
  return kept + text.slice(position);
}
