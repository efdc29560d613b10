import { anyOf } from "../text/index.ts";
import { type Found, spansOf } from "./patterns.ts";
import words from "./words.json";

const DOT = String.raw`(?:\.| dot | ?[[(]dot[\])] ?| \. )`;
const SLASH = "(?: ?/ ?| slash )";
const START = String.raw`(?<![\w-])(?:https?://)?(?:[\w-]{1,40}\.){0,2}`;
const PATH = String.raw`[^\s<>"()[\]]{0,300}[\w/]`;

const LINKEDIN = new RegExp(
  String.raw`${START}(?:linked ?in(?:${DOT}com)?(?:${SLASH}|:? /?(?=in/))(?:m/|mwlite/)?(?:in|pub)${SLASH}|lnkd\.in/)${PATH}`,
  "gi",
);
const HOST = anyOf(words.schedulers).replaceAll("\\.", DOT);
const SCHEDULING = new RegExp(
  String.raw`${START}(?:${HOST}${SLASH}(?!blog\b|docs\b|pricing\b)${PATH}|${anyOf(words.schedulerPaths)}${PATH})|` +
    String.raw`(?<![\w-])(?:https?://)?[\w-]{1,40}\.(?:youcanbook\.me|as\.me|setmore\.com|simplybook\.me)\b`,
  "gi",
);
const HAS_SCHEDULER = new RegExp(`${HOST}|${anyOf(words.schedulerPaths)}`, "i");

const MESSENGER = "(?:telegram|signal|skype|whatsapp|wechat|discord)";
/** A bare "@name" may be a package or a public account, so a handle counts only after the name of a messenger. */
const HANDLE = new RegExp(
  String.raw`(?<=\b(?:${MESSENGER}(?: (?:handle|id|username|name|me))?(?: is| at|:)?|(?:dm|message|ping) me(?: on \w{1,12})?(?: at|:)?) )@[\w.]{1,40}\w|` +
    String.raw`${START}(?:t\.me|wa\.me|signal\.me)/${PATH}|(?<![\w.])@[\w.]{1,40}\w(?= on ${MESSENGER}\b)`,
  "gi",
);

// Most texts fail the first test, which is far cheaper than the whole pattern.
export const findLinkedIn = (text: string): Found[] => (/linked ?in|lnkd/i.test(text) ? spansOf(LINKEDIN, text) : []);
export const findScheduling = (text: string): Found[] => (HAS_SCHEDULER.test(text) ? spansOf(SCHEDULING, text) : []);
export const findHandles = (text: string): Found[] => (/@|\.me\//i.test(text) ? spansOf(HANDLE, text) : []);
