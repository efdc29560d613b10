import { domainToASCII } from "node:url";

const ADDRESS = /^([\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~.-]{1,64})@([\p{L}\p{M}\p{N}.-]{1,253})$/u;

/** A contact detail as a mail header carries it, if it is one whole address. "müller.de" travels as "xn--mller-kva.de". */
export function replyAddress(contact: string): string | undefined {
  const [, name, typedDomain = ""] = ADDRESS.exec(contact) ?? [];
  const domain = domainToASCII(typedDomain);
  return /^(?:[a-z\d-]+\.)+[a-z][a-z\d-]+$/.test(domain) ? `${name}@${domain}` : undefined;
}
