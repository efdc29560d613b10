import { findContactDetails, findPay } from "../contact/index.ts";
import { SiteError } from "../notes/site-error.ts";
import { findBannedPhrase, type Policy } from "../policy/index.ts";
import { groupBy, literalPhrase } from "../text/index.ts";
import { BANK } from "./bank.ts";
import type { Line, Voice, VoiceExtension } from "./voice-extension.ts";

const isLeadIn = ({ slot, joke }: Line): boolean => slot === "answer" && !joke;

/** Why a line may not be said, if it may not. */
export function findLineFault(line: Line, policy: Policy): string | undefined {
  const { text } = line;
  const banned = findBannedPhrase(text, policy);
  if (banned) return `has the banned phrase "${banned}"`;
  if (findContactDetails(text).length > 0) return "has a contact detail";
  if (findPay(text)) return "states pay";
  const known = isLeadIn(line) ? ["{first}", "{name}", "{heading}"] : ["{first}", "{name}"];
  const unknown = text.match(/\{[^{}]*\}/g)?.find((blank) => !known.includes(blank));
  if (unknown) return `uses ${unknown}, but may use only ${known.join(" and ")}`;
  if (isLeadIn(line) && !(text.includes("{heading}") && text.endsWith(":"))) {
    return "leads into a quotation, so it needs {heading} and a colon at the end";
  }
  if (line.joke && line.humor === 0) return 'is a joke, and humor 0 tells none. Raise "humor", or set "joke" to false';
  return undefined;
}

function refuse(fault: string): never {
  throw new SiteError(`pats.config.json: ${fault}.`);
}

/** The built-in bank with the owner's edits. Built-in lines that the site's policy bans are left out. */
export function extendVoice({ add, remove }: VoiceExtension, policy: Policy): Voice {
  const kept = new Set(BANK.filter(({ text }) => !findBannedPhrase(text, policy)));
  const byWords = groupBy(remove.length > 0 ? BANK : [], ({ text }) => literalPhrase(text));
  for (const text of remove) {
    const fix = "Copy the whole line, with {first} in place of your first name";
    const named = byWords.get(literalPhrase(text));
    if (!named) refuse(`voice.remove names "${text}", which is not a built-in line. ${fix}`);
    for (const line of named) kept.delete(line);
  }
  const added = add.map((line, index): Line => ({ ...line, key: `+${index}` }));
  for (const [index, line] of added.entries()) {
    const fault = findLineFault(line, policy);
    if (fault) refuse(`voice.add[${index}] ("${line.text}") ${fault}`);
  }

  const lines = [...kept, ...added];
  const spoken = new Set(lines.filter(({ joke, when }) => !joke && when.length === 0).map(({ slot }) => slot));
  const silent = BANK.find(({ joke, slot }) => !joke && !spoken.has(slot))?.slot;
  if (silent) refuse(`no plain "${silent}" line is left. Keep one, or add your own to voice.add with "joke": false`);
  return { lines };
}
