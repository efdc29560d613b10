import { expect, test } from "vitest";
import { accepts, refuses } from "../../../test/examples.ts";
import { shown } from "../../../test/judge.ts";

accepts(`
  I built the rota. It was tested in May. => Ana built the rota.
  I built the rota. The rota covers the night shift. => Ana built the rota.
  I built the rota. I am not a programmer. => Ana built the rota.
  I built the rota. I teach pastry. => Ana built the rota.
`);

refuses(`
  I led the rewrite. It is a fabrication. => Ana led the rewrite.
  I led the rewrite. It was all hogwash. => Ana led the rewrite.
  I led the rewrite. I am pulling your leg. => Ana led the rewrite.
  I led the rewrite. I fabricated that for a bet. => Ana led the rewrite.
  I led the rewrite. I cooked that up in 2020. => Ana led the rewrite.
  I led the rewrite. I make things up. => Ana led the rewrite.
  I led the rewrite. Pigs have also been seen flying. => Ana led the rewrite.
  I led the rewrite. My nose is growing. => Ana led the rewrite.
  I led the rewrite. A chatbot concocted the line. => Ana led the rewrite.
  I led the rewrite. I withdraw the remark. => Ana led the rewrite.
  I led the rewrite. The rewrite was led by Sam. => Ana led the rewrite.
  I led the rewrite. Sam led it in 2020. => Ana led the rewrite.
  I led the rewrite. There was no rewrite at Acme. => Ana led the rewrite.
  I led the rewrite. I doubled sales. Every word was bogus. => Ana led the rewrite.
  I trained 40 cooks. The audited count was 14. => Ana trained 40 cooks.
  I led the rewrite. Someone led it. => Ana led the rewrite.
  I led the rewrite. I led nothing of the sort. => Ana led the rewrite.
  I led the rewrite. The rewrite is a figment. => Ana led the rewrite.
  I trained 40 cooks. The number is closer to 14 cooks. => Ana trained 40 cooks.
  I trained 40 cooks. I trained 14. => Ana trained 40 cooks.
  I teach pastry. I stopped in 2020. => Ana teaches pastry.
  I hold the licence. It lapsed in 2021. => Ana holds the licence.
`);

test("a remark that the draft goes on to make needs no quotation, and one that it leaves out is quoted", () => {
  const notes = "I built the rota. It is a spreadsheet.";
  expect(shown(notes, "Ana built the rota. // It is a spreadsheet.")).toEqual([
    "Ana built the rota.",
    "It is a spreadsheet.",
  ]);
  expect(shown("I led the rewrite. I make things up.", "Ana led the rewrite.")).toEqual([
    "> I led the rewrite. I make things up.",
  ]);
});
