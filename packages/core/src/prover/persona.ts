import { firstName, type Owner } from "../site/owner.ts";
import { keysOf, type Token, tokenize } from "../text/index.ts";

export type Role = "subject" | "object" | "possessive" | "independent" | "reflexive";
type Pronouns = Readonly<Record<Role, string>>;

/** The ways in which a text can refer to the owner. */
export interface Persona {
  /** The keys of each form of the name, longest first. */
  readonly names: readonly (readonly string[])[];
  readonly pronouns: readonly Pronouns[];
}

/** The key of a token that stands for the owner's name. No text has it, because "<" is a token by itself. */
export const NAME: string = "<name>";

export const FIRST_PERSON: ReadonlyMap<string, Role> = new Map([
  ["i", "subject"],
  ["me", "object"],
  ["my", "possessive"],
  ["mine", "independent"],
  ["myself", "reflexive"],
]);

const ROLES = [...FIRST_PERSON.values()];

const PRONOUNS: readonly Pronouns[] = [
  { subject: "she", object: "her", possessive: "her", independent: "hers", reflexive: "herself" },
  { subject: "he", object: "him", possessive: "his", independent: "his", reflexive: "himself" },
  { subject: "they", object: "them", possessive: "their", independent: "theirs", reflexive: "themselves" },
];

/** An owner with other pronouns is proved by name alone. */
export function personaOf(owner: Owner | undefined): Persona {
  if (!owner) return { names: [], pronouns: [] };
  const first = firstName(owner);
  const names = [owner.name, owner.name.slice(owner.name.indexOf(first)), first].map((name) => keysOf(tokenize(name)));
  const stated = owner.pronouns.toLowerCase().split(/\s*\/\s*/);
  return {
    names: names.filter((name) => name.length > 0),
    pronouns: PRONOUNS.filter(({ subject }) => stated.includes(subject)),
  };
}

export function isOwnersPronoun(key: string | undefined, persona: Persona, role?: Role): boolean {
  const word = key === "themself" ? "themselves" : key;
  return persona.pronouns.some((set) => (role ? set[role] === word : ROLES.some((each) => set[each] === word)));
}

/** The tokens of a text, with the owner's name as one of them. A namesake with another surname is left alone. */
export function tokenizeFor(text: string, persona: Persona): Token[] {
  const tokens = tokenize(text);
  const marked: Token[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    // Some scripts have no capitals.
    const possible = persona.names.some(([first]) => first === token?.key) && !/^\p{Ll}/u.test(token.text);
    const name = possible && persona.names.find((keys) => keys.every((key, i) => tokens[at + i]?.key === key));
    const isOwner = name && !tokens[at + name.length]?.capitalised;
    marked.push(isOwner ? { ...token, key: NAME } : token);
    at += isOwner ? name.length : 1;
  }
  return marked;
}

/** The role in which a token is "I", "me" or "my". The numeral in "Phase I" and the noun in "the mine" are not. */
export function firstPersonRole(tokens: readonly Token[], at: number): Role | undefined {
  const token = tokens[at];
  const role = token && !token.quoted ? FIRST_PERSON.get(token.key) : undefined;
  if (!token || !role) return undefined;
  const before = tokens[at - 1]?.key ?? "";
  if (token.key === "i")
    return /^(?:phase|type|level|grade|class|part|stage|war|tier|division|title|\()$/.test(before) ? undefined : role;
  if (token.capitalised && at > 0) return undefined;
  if (token.key === "mine")
    return /^(?:of|is|was|are|were|as|than|not|to|with|and|or)$/.test(before) ? role : undefined;
  return role;
}
