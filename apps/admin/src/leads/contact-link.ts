/** Where a visitor's contact detail leads, if it is plainly an address, a number or a web page. */
export function contactLink(contact: string): string | undefined {
  // Escaped, so that an address cannot add recipients or a body to the owner's email.
  if (/^[^\s@/:]+@[^\s@/:]+$/.test(contact)) return `mailto:${contact.split("@").map(encodeURIComponent).join("@")}`;
  // The 0 of "+44 (0)20" is not dialled after a country code.
  if (/^\+?[\d\s().-]{7,}$/.test(contact)) return `tel:${contact.replace(/(?<=^\+\d+ ?)\(0\)|[^\d+]/g, "")}`;
  const page = /^(?:https?:\/\/)?((?:[a-z\d-]+\.)+[a-z]{2,}\/\S*)$/i.exec(contact)?.[1];
  return page && `https://${page}`;
}
