import { expect, test } from "vitest";
import { setUpLinks } from "./set-up-link.ts";

test("a site that is not deployed yet still gets a link that opens", () => {
  expect(setUpLinks("/s", "http://localhost:3000", undefined)).toEqual(["http://localhost:3000/s"]);
  expect(setUpLinks("/s", "http://localhost:3000", "https://example.com")).toEqual([
    "https://example.com/s",
    "or, on this machine, http://localhost:3000/s",
  ]);
});
