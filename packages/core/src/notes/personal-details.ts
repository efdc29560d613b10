import { isMatch } from "../text/index.ts";
import fields from "./personal-details.json";

// A field is a label and its value, as a form or a table row has them. A sentence about such data is none.
const BETWEEN = "(?: is| was|[ :;.?=–—-]{1,4}(?:[a-z]{1,12}: )?){1,2}";
const FIELDS = Object.entries(fields).map(([what, { label, value }]) => ({
  what,
  pattern: new RegExp(String.raw`\b(?:${label})${BETWEEN}(?:${value})`, "i"),
}));

/** Names the first of the fields at the top of a CV that are nobody's business, or that serve to steal an identity. */
export const findPersonalDetail = (text: string): string | undefined =>
  FIELDS.find(({ pattern }) => isMatch(pattern, text))?.what;
