import { expect, test } from "vitest";
import { proposeHeading } from "./propose-heading.ts";

test.for([
  ["Has she flown a glider?", "Has she flown a glider?"],
  ["tell me about gliders", "tell me about gliders"],
  ["10+ years of Rust", "What about “10+ years of Rust”?"],
  ["You have led a team of 40.", "What about “You have led a team of 40”?"],
] as const)("%s is never proposed as a statement", ([asked, heading]) => {
  expect(proposeHeading(asked)).toBe(heading);
});
