import { anyOf } from "../text/index.ts";
import { type Found, spansOf } from "./patterns.ts";
import words from "./words.json";

const NUMBER = String.raw`(?<![\w.,$£€-]|[Tt]op )\d{1,5}[a-zA-Z]?(?:[-/]\d{1,4})?`;
const NAME = String.raw`(?:[A-Z][\w'-]{0,24}\.?|\d{1,3}(?:st|nd|rd|th))`;
const STREET = `(?:${anyOf(words.streets)}|${anyOf(words.streets.toUpperCase())})`;
const ANY_STREET = anyOf(`${words.streets} ${words.weakStreets}`);
/** "12 High Street shops" counts shops. An address is followed by a stop, a town or a linking word. */
const THEN_ENDS = String.raw`\b(?=\s*$|\s?[^\w\s]|\s{1,3}[A-Z\d]|\s(?:in|at|on|near|and|or|for|from|since|until|with|is|was|if|before|after|last|next)\b)`;
/** Looks back from the end of a house number. */
const AFTER_AT = String.raw`(?<=\b(?:[Aa]t|is|[Aa]ddress:?) (?:\d{1,5} )?[\da-zA-Z/-]{1,11})`;
const NOT_YEAR = String.raw`(?<!\b(?:19|20)\d\d)`;

const PATTERNS = [
  `${NUMBER}${NOT_YEAR},? (?:${NAME} ){1,4}${STREET}(?! (?:Journal|Race|Food|Art))${THEN_ENDS}`, // 12 Mill Road
  `${NUMBER}${AFTER_AT},? (?:${NAME} ){1,4}${ANY_STREET}${THEN_ENDS}`, // at 12 Mill Green
  String.raw`${NUMBER} (?:${NAME} ){1,3}${ANY_STREET}\.?(?=,\s{1,2}(?:${NAME} ?){1,3}(?:$|[\n,.\d])|\s?\n|,?\s{1,2}(?:Apt|Suite|Flat|Unit)\b)(?<!(?:Crown|Supreme|High|District|County|Family) Court|Google Drive|\b(?:19|20)\d\d [\w ]{1,60})`, // 12 Mill Green, Leeds
  String.raw`\b[A-Z][a-z-]{2,24}(?: ?${anyOf(words.streetEndings)}| ?[Ss]tra\S{1,2}e| Str)\.? \d{1,3}[a-z]?\b`, // Hauptstraße 12
  String.raw`\b${anyOf(words.streetOpenings)}\.? (?:(?:d[aeiou]s?|del|della|la|le|e) ){0,2}${NAME}(?: (?:${NAME}|d[aeiou]s?|e)){0,4},? \d{1,4}${NOT_YEAR}\b(?=\s*$|[,.\n]| [A-Z])`, // Via Roma 12
  String.raw`${NUMBER},? (?:[Rr]ue|[Aa]venue d[eu]s?|[Bb]oulevard d[eu]s?|[Cc]hemin) (?:[a-z']{1,5} ){0,2}[\w'-]{2,30}(?: ${NAME}){0,3}`, // 12 rue du Moulin
  String.raw`\b(?:P\.? ?O\.?|Post Office) Box \d{1,6}|\b[ADF]PO A[AEP] \d{5}`,
  String.raw`\bApt\.? #?\d{1,4}[A-Z]?\b|(?:(?<=[,\n]\s{0,2}|\d )Suite|\bFlat|\bApartment) \d{1,4}[A-Za-z]?(?=\s?[,\n]| [A-Z]{2})|\bSuite \d{3}(?= {1,2}[A-Z])(?<!365)`,
  String.raw`\b[A-PR-UWYZ][A-HK-Y]?\d[A-Z\d]? \d(?![GTP]B|HP|TH|ST|ND|RD|WD|FA)[ABD-HJLNP-UW-Z]{2}\b`, // a UK postcode
  String.raw`\b[A-Z]\d[A-Z] \d[A-Z]\d\b|(?<=[a-z], )${anyOf(words.states)} \d{5}(?:-\d{4})?\b`, // Canada's and the US's
].map((pattern) => new RegExp(pattern, "g"));

/** After words that announce an address, it needs no capitals and no known kind of street. */
const ANNOUNCED =
  /(?<=\b(?:(?:i|we|they|you) (?:\w{1,9} )?lived? at|lives at|resides? at|(?:my|our|his|her|their|home|postal|mailing|street) (?:\w{1,9} )?address(?: is|:)) )\d{1,5}[a-z]?,? (?!am\b|pm\b|percent\b)[\w' -]{3,50}/gi;
const UNCAPITALISED = new RegExp(
  String.raw`${NUMBER}${NOT_YEAR} (?:[a-z'-]{2,24} ){1,3}${anyOf(words.streets)}\b`,
  "gi",
);

export function findAddresses(text: string): Found[] {
  if (!/\d/.test(text)) return [];
  return [
    ...[...PATTERNS, ANNOUNCED].flatMap((pattern) => spansOf(pattern, text)),
    ...spansOf(UNCAPITALISED, text).map((span) => ({ ...span, isDoubtful: true })),
  ];
}
