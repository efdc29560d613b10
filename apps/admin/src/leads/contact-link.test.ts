import { expect, test } from "vitest";
import { contactLink } from "./contact-link.ts";

test.each([
  ["dana@example.com", "mailto:dana@example.com"],
  ["dana+jobs@example.com", "mailto:dana%2Bjobs@example.com"],
  ["dana@example.com?body=hello", "mailto:dana@example.com%3Fbody%3Dhello"],
  ["+44 (0)20 7946 0958", "tel:+442079460958"],
  ["(202) 555-0143", "tel:2025550143"],
  ["linkedin.com/in/dana", "https://linkedin.com/in/dana"],
  ["https://calendly.com/dana/30min", "https://calendly.com/dana/30min"],
  ["dana at example dot com", undefined],
  ["javascript:alert(1)//example.com/", undefined],
  ["https://linkedin.com@example.com/in/dana", undefined],
])("%s leads to %s", (contact, link) => {
  expect(contactLink(contact)).toBe(link);
});
