import { expect, it } from "vitest";
import fields from "./fields.json";
import thesaurus from "./thesaurus.json";
import { fileGroups, keysIn } from "./word-groups.ts";

it("finds every listed word in its group, which an irregular form such as 'broke' would escape", () => {
  const lines = [...Object.values(thesaurus).flat(), ...Object.values(fields)].flatMap((line) => line.split(": "));
  const groups = lines.map((line) => ({ line }));
  const groupsWith = fileGroups(groups);
  expect(groups.flatMap((group) => keysIn(group).filter((key) => !groupsWith(key).includes(group)))).toEqual([]);
});
