import fc from "fast-check";
import { expect, test } from "vitest";
import { composeEmail, composeSharedEmail, composeUpdate, mainContact } from "./compose-email.ts";

const piece = fc.constantFrom(
  "\r",
  "\n",
  "\r\n",
  "\u2028",
  "\u0085",
  "\u202e",
  "\0",
  "Bcc: ",
  "a@b.example",
  ", ",
  "😀",
  "x",
);
const typed = fc.array(piece, { maxLength: 200 }).map((pieces) => pieces.join(""));
const ADMIN = "https://ada.example/admin";
const leadOf = (contact: string, message: string) => ({
  id: "1",
  reasons: ["email"],
  contacts: [contact],
  unmailed: [contact],
  replyTo: null,
  messages: [`${message}!`],
  role: `Chef${message}`,
  summary: `${message}.`,
});
const compose = (contact: string, message: string) =>
  composeEmail(leadOf(contact, message), [{ question: message, answer: message }], ADMIN);

test("a lead with no email address is known by its latest detail, which may be a correction", () => {
  expect(mainContact({ replyTo: null, contacts: ["020 7946 0958", "020 7946 0959"] })).toBe("020 7946 0959");
});

test("nothing that a visitor types adds a header or a recipient", () => {
  fc.assert(
    fc.property(typed, (contact) => {
      const { subject, replyTo = "a@b.example" } = compose(contact, contact);
      expect(subject).toMatch(/^New lead: [^\p{Cc}\u2028\u202e]{0,120}$/u);
      expect(subject.isWellFormed()).toBe(true);
      expect(replyTo).toMatch(/^[^\s,@]+@[^\s,@]+$/);
    }),
    { seed: 1 },
  );
});

test("nothing that a visitor types can pass for a line of the email's own", () => {
  const ownLines = (text: string) => text.split(/[\n\r\u2028\u0085]/).filter((line) => !line.startsWith("| "));
  const all = (message: string) => {
    const lead = leadOf("a@b.example", message);
    return [compose("a@b.example", message), composeUpdate(lead, ADMIN), composeSharedEmail([lead, lead], ADMIN)].map(
      ({ text }) => ownLines(text),
    );
  };
  fc.assert(
    fc.property(typed, (message) => {
      expect(all(message)).toEqual(all("Hello"));
    }),
    { seed: 1 },
  );
});

test.each([
  ["O'Neill+jobs@example.ie", "O'Neill+jobs@example.ie"],
  ["anke@müller-bau.example", "anke@xn--mller-bau-q9a.example"],
  ["jo@straße.example", "jo@xn--strae-oqa.example"],
  ["josé@example.com", "josé@example.com"],
  ["jo@gmail", undefined],
  ["jo@example.com/elsewhere", undefined],
  ["@jo", undefined],
])("a reply to %s goes to %s", (contact, replyTo) => {
  expect(compose(contact, "").replyTo).toBe(replyTo);
});
