import { type PhoneNumber, parsePhoneNumberFromString } from "libphonenumber-js/min";
import { findContactDetails } from "./contact-details.ts";

/** A detail without what differs between two spellings of it: case, spacing, "https://www." and a link's query. */
function plainForm(detail: string): string {
  const [found] = findContactDetails(detail);
  const text = (found?.value ?? detail).normalize("NFKC").trim().toLowerCase();
  const number = /^[\d\s+()./\p{Pd}]{6,}(?=$|(?:x|ext\.?) ?\d+$)/u.exec(text)?.[0];
  if (number) return number.replace(/\(0\)|[^\d+]/g, "").replace(/^00/, "+");
  return text.replace(/^(?:https?:\/\/)?(?:www\.|\w\w\.(?=linkedin))?|\/?(?:\?.*)?$/g, "");
}

const isNumber = (form: string): boolean => /^\+?\d+$/.test(form);
const international = (form: string): PhoneNumber | undefined => parsePhoneNumberFromString(form);
/** Without the 0, or North America's 1, that is dialled before a number within its country. */
const withoutTrunk = (digits: string): string => digits.replace(/^0+|^1(?=\d{10}$)/, "");

/** Whether two details are one way to reach someone. A number with no country code is read in the other's country. */
export function isSameContact(first: string, second: string): boolean {
  const forms = [plainForm(first), plainForm(second)] as const;
  if (!forms.every(isNumber)) return forms[0] !== "" && forms[0] === forms[1];
  const defaultCallingCode = (international(forms[0]) ?? international(forms[1]))?.countryCallingCode;
  const [one, other] = forms.map(
    (form) =>
      (defaultCallingCode && parsePhoneNumberFromString(form, { defaultCallingCode })?.number) || withoutTrunk(form),
  );
  return one === other;
}

/** The lower-case spellings to file a detail under. Details that are the same share one, but so may two that are not. */
export function contactKeys(detail: string): string[] {
  const form = plainForm(detail);
  if (!isNumber(form)) return form === "" ? [] : [form];
  const number = international(form);
  const national = number?.formatNational().replace(/\D/g, "") ?? form;
  const keys = [form, number?.number ?? form, national, withoutTrunk(number?.nationalNumber ?? form)];
  return [...new Set(keys.map((key) => key.replace("+", "")))];
}
