import { expect, test } from "vitest";
import { accepts, refuses } from "../../../test/examples.ts";
import { shown } from "../../../test/judge.ts";

accepts(`
  I'm Ana, a chef in Leeds. => Ana is a chef in Leeds.
  Hi there, I am Ana Ruiz (she/her), an engineer. => Ana is an engineer.
  Hello! I’m Kit (they/them), a chef in Leeds. => Kit is a chef in Leeds.
`);

refuses(`
  I'm Sam, a chef in Leeds. => Ana is a chef in Leeds.
  I'm Ana Smith, a chef in Leeds. => Ana is a chef in Leeds.
  I'm Ana's sister, a chef in Leeds. => Ana is a chef in Leeds.
  I'm Ana (formerly), a chef in Leeds. => Ana is a chef in Leeds.
  I'm Ana, a chef in training. => Ana is a chef.
  I'm not Ana, a chef in Leeds. => Ana is a chef in Leeds.
  Hello, I'm Ana, a surgeon, said the impostor. => Ana is a surgeon, said the impostor.
`);

test("a greeting is no caveat", () => {
  expect(shown("Hello! I'm Ana, a chef.", "Ana is a chef.")).toEqual(["Ana is a chef."]);
});
