import fc from "fast-check";
import { expect, test } from "vitest";
import { composeEmail } from "./compose-email.ts";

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
const compose = (contact: string, message: string) =>
  composeEmail(
    { id: "1", reasons: ["email"], contacts: [contact], messages: [`${message}!`] },
    [{ question: message, answer: message }],
    "https://ada.example",
  );

test("nothing that a visitor types adds a header or a recipient", () => {
  fc.assert(
    fc.property(typed, (contact) => {
      const { subject, replyTo = "a@b.example" } = compose(contact, "");
      expect(subject).toMatch(/^New lead: [^\p{Cc}\u2028\u202e]{0,120}$/u);
      expect(subject.isWellFormed()).toBe(true);
      expect(replyTo).toMatch(/^[^\s,@]+@[^\s,@]+$/);
    }),
    { seed: 1 },
  );
});

test("nothing that a visitor types can pass for a line of the email's own", () => {
  const ownLines = (text: string) => text.split(/[\n\r\u2028\u0085]/).filter((line) => !line.startsWith("| "));
  const expected = ownLines(compose("a@b.example", "Hello").text);
  fc.assert(
    fc.property(typed, (message) => {
      expect(ownLines(compose("a@b.example", message).text)).toEqual(expected);
    }),
    { seed: 1 },
  );
});
