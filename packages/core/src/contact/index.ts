export { type ContactDetail, findContactDetails, removeContactDetails } from "./contact-details.ts";
export { findPay } from "./pay.ts";
export { contactKeys, isSameContact } from "./same-contact.ts";
