import { findContactDetails, findPay } from "../contact/index.ts";
import { SiteError } from "../notes/site-error.ts";
import { findBannedPhrase, type Policy } from "../policy/index.ts";
import { BANK } from "./bank.ts";
import { spaced } from "./phrases.ts";
import type { Line, Voice } from "./voice.ts";
import type { VoiceExtension } from "./voice-extension.ts";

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

/** The built-in bank with the owner's edits. Built-in lines that the site's policy bans are left out. */
export function extendVoice({ add, remove }: VoiceExtension, policy: Policy): Voice {
  const builtIn = new Set(remove.length > 0 ? BANK.map(({ text }) => spaced(text)) : []);
  const stray = remove.find((text) => !builtIn.has(spaced(text)));
  if (stray !== undefined) {
    throw new SiteError(
      `pats.config.json: voice.remove names "${stray}", which is not a built-in line. Copy the whole line, with {first} in place of your first name.`,
    );
  }
  const added = add.map((line, index): Line => ({ ...line, key: `+${index}` }));
  added.forEach((line, index) => {
    const fault = findLineFault(line, policy);
    if (fault) throw new SiteError(`pats.config.json: voice.add[${index}] ("${line.text}") ${fault}.`);
  });

  const removed = new Set(remove.map(spaced));
  const kept = BANK.filter(({ text }) => !removed.has(spaced(text)) && !findBannedPhrase(text, policy));
  const lines = [...kept, ...added];
  const spoken = new Set(lines.filter(({ joke, when }) => !joke && when.length === 0).map(({ slot }) => slot));
  const silent = BANK.find(({ joke, slot }) => !joke && !spoken.has(slot));
  if (silent) {
    throw new SiteError(
      `pats.config.json: no plain "${silent.slot}" line is left. Keep one, or add your own to voice.add with "joke": false.`,
    );
  }
  return { lines };
}
