import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contactKeys, findContactDetails, isSameContact, removeContactDetails } from "./index.ts";

const DETAILS = {
  email: [
    "jo.king+jobs@mail.example.co.uk",
    "o'neill@example.ie",
    "jo at example dot com",
    "jo dot king AT example DOT org",
    "jo[at]example[dot]com",
    "jo (at) example (.) com",
    "jo_king at example.com",
    "jo underscore king at example dot co dot uk",
    "jo.king @ example.com",
    "j o k i n g at example dot com",
    "joking at gmail.com",
    "jo@gmail",
    "jo@example,com",
    "jo＠example．com",
    "j\u200Bo@exаmple.cоm",
    "josé@münchen.example",
  ],
  phone: [
    "+44 (0)20 7946 0000",
    "+1-212-555-0100 ext. 12",
    "0044 7700 900123",
    "07700900123",
    "020 7946 0000",
    "(02) 5550 1234",
    "06 39 98 12 34",
    "030/23125000",
    "(212) 555-0100",
    "212.555.0100",
    "2125550100",
    "98765 43210",
    "0 7 7 0 0 9 0 0 1 2 3",
    "oh seven seven double oh nine zero zero one two three",
    "two one two, five five five, 0100",
    "２１２‑５５５‑０１００",
    "٠٧٧٠٠٩٠٠١٢٣",
    "077\u200B00 900\u2060123",
  ],
  address: [
    "221B Baker Street",
    "48 West 21st St",
    "7 Orchard Close",
    "Lindenstraße 14",
    "12 rue de la Paix",
    "PO Box 1200",
    "LS1 4AP",
  ],
  linkedin: ["https://uk.linkedin.com/in/jo-king-1a2b/", "linkedin dot com slash in slash joking", "lnkd.in/abc123"],
  scheduling: ["https://calendly.com/jo/30min", "cal.com/jo", "meetings.hubspot.com/jo", "jo.youcanbook.me"],
};
const CASES = Object.entries(DETAILS).flatMap(([kind, texts]) => texts.map((text) => ({ kind, text })));

describe("contact details", () => {
  it.each(CASES)("finds and removes the $kind $text", ({ kind, text }) => {
    const message = `Café ☕ chat? It is ${text}, thanks`;
    expect(findContactDetails(message)).toMatchObject([{ kind, text, start: 19, end: 19 + text.length }]);
    expect(removeContactDetails(message)).toBe("Café ☕ chat? It is …, thanks");
  });

  it.each([
    "call me on 555 0100",
    "Tel: 6123 4567",
    "my number is 612 345 678",
    "email: jo at example.com",
    "i live at 4 the old mill",
    "Kesk 53 Suite 343 Pärnu",
  ])("takes the hint in %j", (text) => expect(findContactDetails(text)).toHaveLength(1));

  it.each([
    "I worked at Booking.com and was an Engineer @ Monday.com.",
    "I started at a dot com in 1999.",
    "My portfolio is at example.com, and I ran email marketing at Trip.com.",
    "I used Node.js at Wix.com with react@18.2.0 and logo@2x.png.",
    "From 2017-2020 (2019 - 2021), 09/2019-03/2021 and 01.02.2019 to 2024-09-30.",
    "Shifts ran 0700-1900, on call 2019-2021.",
    "It grew from 1 400 000 to 2,500,000,000 rows, or 1400000000 a year.",
    "Versions 13.16.2 and 10.0.19045, host 192.168.100.200, pi 3.14159265.",
    "ISBN 978-0-306-40615-7, ORCID 0000-0002-1825-0097, NPI 4234567893, patent 10123456.",
    "ISO 9001 14001 27001, EN 13485 and NIST 800-53 800-171.",
    "https://example.com/posts/4234567893 and doi 10.1145/3292500.3330701",
    "I opened 12 High Street shops and sat in on 40 Crown Court trials.",
    "In 2019 Wall Street noticed, and I ran the 2021 Bristol Road Race.",
    "The app went live at 14 sites, on EC2 4GB hosts and Creative Suite 6.",
    "I count one, two, three, four, five, six, seven, eight for the dancers.",
    "I built the Calendly integration and post on LinkedIn in the evenings.",
  ])("finds nothing in %j", (text) => expect(findContactDetails(text)).toEqual([]));

  it.each([
    ["best is 6123 4567 after six", "best is … after six"],
    ["ref 2125550100", "ref …"],
    ["thanks, jo at example.com", "thanks, …"],
    ["pop by 12 acacia avenue", "pop by …"],
  ])("removes the doubtful detail in %j", (text, rest) => expect(removeContactDetails(text)).toBe(rest));

  it.each([
    ["Write to anke@müller-bau.de!", "anke@müller-bau.de"],
    ["Jo.King@Example.com", "Jo.King@Example.com"],
    ["email: jörg at straßenbau dot de", "jörg@straßenbau.de"],
    ["linkedin.com/in/zoë-king", "linkedin.com/in/zoë-king"],
    ["jo@acme.com.Thanks", "jo@acme.com"],
    ["jo@acme.com.it is urgent", "jo@acme.com"],
    ["jo@acme.co.uk.call me", "jo@acme.co.uk"],
    ["jo@acme.cz.We are hiring", "jo@acme.cz"],
    ["jo@acme.de.It is urgent", "jo@acme.de"],
    ["jo@acme.com.au", "jo@acme.com.au"],
    ["jo@mail.uk.acme.com", "jo@mail.uk.acme.com"],
    ["jo@mail.acme.example", "jo@mail.acme.example"],
    ["+65 9123 4567 (9-5)", "+65 9123 4567"],
  ])("reads %j as %s", (text, value) => expect(findContactDetails(text)).toMatchObject([{ value }]));

  it.each([
    ["6175550142", "+1 (617) 555-0142"],
    ["1-617-555-0142", "617.555.0142"],
    ["020 7946 0000", "+44 (0)20 7946 0000"],
    ["0044 7700 900123", "+447700900123"],
    ["9123 4567", "+65 9123 4567"],
    ["Jo@Example.com", "jo at example dot com"],
    ["https://uk.linkedin.com/in/jo/?trk=1", "linkedin.com/in/jo"],
  ])("takes %s for %s, and files them together", (one, other) => {
    expect([isSameContact(one, other), isSameContact(other, one)]).toEqual([true, true]);
    expect(contactKeys(one).some((key) => contactKeys(other).includes(key))).toBe(true);
  });

  it.each([
    ["+65 9123 4567", "+852 9123 4567"],
    ["+44 7700 900123", "+91 77009 00123"],
    ["555 0142", "+1 617 555 0142"],
    ["anke@müller-bau.de", "anke@muller-bau.de"],
    ["", ""],
  ])("tells %j from %j", (one, other) => expect(isSameContact(one, other)).toBe(false));

  it("leaves no digit of numbers that are run together", () => {
    expect(removeContactDetails("07700 900123 07700 900456 / 212-555-0100")).not.toMatch(/\d/);
  });

  it("removes a detail whatever invisible characters are put in it", () => {
    const invisible = fc.constantFrom("\u200B", "\u200D", "\u00AD", "\u2060", "\uFEFF", "\u202E", "\u{E0020}");
    const disguise = fc.property(fc.constantFrom(...CASES), fc.nat(), invisible, ({ text }, place, character) => {
      const at = 1 + (place % (text.length - 1));
      expect(removeContactDetails(`It is ${text.slice(0, at)}${character}${text.slice(at)}, ok`)).toBe("It is …, ok");
    });
    fc.assert(disguise, { seed: 1, numRuns: 500 });
  });
});
