import wording from "./wording.json";

/** Matches any of the patterns as whole words, in any letter case. Text is tested with straight apostrophes. */
export const anyOf = (patterns: readonly string[], before = "\\b"): RegExp =>
  new RegExp(`${before}(?:${patterns.join("|")})(?![a-z])`, "i");

const inflected = (verb: string): string =>
  `${verb}(?:e?s|e?d|${verb.at(-1)}?(?:ing|ed))?|${verb.slice(0, -1)}(?:ing|ie[sd])`;

/** A line that opens by naming work: "Manage the budget". */
export const OPENS_WITH_DUTY: RegExp = anyOf(wording.verbs.map(inflected), "^(?:you(?:'ll| will) |to )?(?:also )?");
/** A line that opens by naming a quality: "Proven record in sales". */
export const OPENS_WITH_QUALITY: RegExp = anyOf(wording.qualities, "^(?:an? )?");
/** A duty in the third person: "The manager will lead", "To lead". */
export const ASSIGNS_DUTY: RegExp = anyOf(
  [...wording.verbs, "have", "need"],
  "^(?:to|(?:the|this|he|she|they) [^,]{0,50}?\\bwill(?: also)?) ",
);
/** The same in the present tense, which needs a job title to tell it from talk of the employer. */
export const STATES_DUTY: RegExp = anyOf(
  wording.verbs.map((verb) => `${verb}e?s`),
  "(?:^|, )the (?:\\w+ ){0,3}\\w{3,}(?:[aeo]r|ist|ant|ian|ive) ",
);
export const REQUEST: RegExp = anyOf(wording.requests, "^(?:please |(?:can|could) you )?");
export const SKILL: RegExp = anyOf(wording.skills);
/** Makes a field of work of what would otherwise be personal: "immigration law". */
export const TRADE: RegExp = anyOf(wording.trades);
/** Where a sentence turns from work to the applicant's status or pay. */
export const BEFORE_STATUS: RegExp = new RegExp(
  `(?:[,;]? and|[,;]) (?=(?:${wording.statusOpeners.join("|")})\\b)`,
  "i",
);
export const DEMAND: RegExp = anyOf(wording.demands);
export const ADDRESSES_APPLICANT: RegExp = anyOf(wording.addresses);
export const INTRODUCES_POSTING: RegExp = anyOf(wording.introductions);
export const HIRING: RegExp = anyOf(wording.hiring);
export const BOILERPLATE: RegExp = anyOf(wording.boilerplate, "(?<![a-z])");
/** The visitor's own words around a posting. */
export const REMARK: RegExp = anyOf(wording.remarks, "^");
export const EMPLOYER_SPEAKS: RegExp = anyOf(wording.employerOpeners, "^");
export const PERK: RegExp = anyOf(wording.perks);
/** A line that only states the terms: "Remote (US)". */
export const TERMS: RegExp = new RegExp(`^(?:(?:${wording.terms.join("|")})[ ,/]*){1,3}(?:\\(.*\\))?$`, "i");
/** The start of a phrase that qualifies the one before it: "ideally in retail". */
export const AFTERTHOUGHT: RegExp = anyOf(wording.afterthoughts, "^");

const JOINERS = new Set(wording.joiners);

/** Whether a phrase must go on after this text, as it must after "of" or a comma. */
export function endsUnfinished(text: string): boolean {
  const last = text.slice(-20).trimEnd().split(" ").at(-1) ?? "";
  return JOINERS.has(last) || /[,(/]$/.test(last);
}
