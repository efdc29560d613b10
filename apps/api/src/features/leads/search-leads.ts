import { isSameContact } from "@pats/core/contact";
import { foldText } from "@pats/core/text";
import type { Lead } from "../../generated/client.ts";

const PHONE_NUMBER = /^[\d\s()+./-]+$/;

/** Without the zeros that are dialled before a national or an international number. */
const digitsOf = (text: string): string => text.replace(/\(0\)|\D/g, "").replace(/^0+/, "");

/** Whether a lead holds every word of `search`, or its phone number however either is written. */
export function leadMatcher(search: string): (lead: Lead) => boolean {
  const words = foldText(search).split(/\s+/);
  const digits = PHONE_NUMBER.test(search) ? digitsOf(search) : "";
  const isNumber = (contact: string): boolean => digitsOf(contact).includes(digits) || isSameContact(contact, search);
  return ({ contacts, messages, role }) => {
    if (digits) return contacts.some(isNumber) || messages.some((message) => message.includes(search));
    const text = foldText([...contacts, ...messages, role].join("\n"));
    return words.every((word) => text.includes(word));
  };
}
