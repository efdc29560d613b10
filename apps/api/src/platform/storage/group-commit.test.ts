import { expect, test } from "vitest";
import { groupCommit } from "./group-commit.ts";

test("items that arrive during a write share the next one, and a failure ends only its own group", async () => {
  const store = groupCommit(async (items) => {
    if (items.includes("bad")) throw new Error("refused");
    return items;
  });
  expect(await Promise.all(["a", "b", "c"].map(store))).toEqual([["a"], ["b", "c"], ["b", "c"]]);
  const results = await Promise.allSettled(["d", "bad"].map(store));
  expect(results.at(-1)).toMatchObject({ status: "rejected" });
  expect(await store("e")).toEqual(["e"]);
});
