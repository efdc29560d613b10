import { AUXILIARIES, FUNCTION_WORDS, MODALS, SUBORDINATORS, type Token } from "../../text/index.ts";
import type { Sentence } from "../source.ts";
import type { Wording } from "../wording.ts";
import { FRAMES, VERBS } from "../words/index.ts";
import { staysApart } from "./share-subject.ts";

const SETTING = /^(?:at|in|for|during|since|until|from|as|with|under|before|after)$/;

export interface Joint {
  /** Where the next clause starts. */
  readonly next: number;
  /** A full stop keeps any two sentences apart. After "and" or "but" the subject may be left out. */
  readonly kind: "stop" | "semicolon" | "word";
  /** Whether a mark ends the first clause. */
  readonly isMarked: boolean;
}

/** Only these join clauses. "Because", "so", "then" and "which" would add a claim of their own. */
export function readJoint(draft: readonly Token[], at: number): Joint | undefined {
  const key = draft[at]?.key;
  if (key === "." || key === ";") return { next: at + 1, kind: key === "." ? "stop" : "semicolon", isMarked: true };
  const word = key === "," ? at + 1 : at;
  return /^(?:and|but)$/.test(draft[word]?.key ?? "")
    ? { next: word + 1, kind: "word", isMarked: word > at }
    : undefined;
}

const verbOf = ({ keys, subject }: Sentence): readonly string[] =>
  subject.kind === "other" ? [] : keys.slice(subject.at + 1, subject.verb + 1);

const hasSetting = ({ keys }: Sentence): boolean => keys.some((key) => SETTING.test(key));

/** Whether a sentence opens no setting, report, condition or aside that a clause after it could fall into. */
function isClosed({ tokens, keys, subject }: Sentence): boolean {
  const opensPlainly =
    subject.kind === "other"
      ? /^(?:an?|the|my|it|its)$/.test(keys[0] ?? "") || !FUNCTION_WORDS.has(keys[0])
      : subject.at <= 0;
  const opensMore = (key: string): boolean =>
    /^(?:[:(—]|either|until|before|after|since)$/.test(key) ||
    SUBORDINATORS.has(key) ||
    MODALS.has(key) ||
    VERBS.takeClauses.has(key);
  const hasOpening = subject.kind === "other" && keys.includes(",");
  return (
    opensPlainly &&
    !hasOpening &&
    !keys.some(opensMore) &&
    !FRAMES.hearsay.foundIn(keys) &&
    !tokens.some(({ quoted }) => quoted)
  );
}

/** Two clauses may be joined when they are not about different work and neither can reach into the other. */
export function canJoin(first: Wording, second: Wording, { isMarked }: Joint, sharesSubject: boolean): boolean {
  const [left, right] = [first.clause ?? first.sentence, second.clause ?? second.sentence];
  const isOtherWork =
    left.source.evidence.heading !== right.source.evidence.heading &&
    (left.source.heading.isWork || right.source.heading.isWork);
  const isConditional = right.keys.some((key) => SUBORDINATORS.has(key) && !/^(?:that|which|who)$/.test(key));
  const isOver = first.simple || (isMarked && !sharesSubject && first.slots[0]?.kind !== "choice" && isClosed(left));
  if (!isOver || isOtherWork || isConditional) return false;
  if (!sharesSubject) return true;
  // A time or place at the end would be taken for both, unless the first has its own or the second starts afresh.
  const verb = verbOf(right).at(-1) ?? "";
  if (hasSetting(right) && !hasSetting(left) && !AUXILIARIES.has(verb)) return false;
  return left.subject.kind !== "other" && staysApart(verbOf(left), verb);
}
