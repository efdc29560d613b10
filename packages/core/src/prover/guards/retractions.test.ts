import { expect, test } from "vitest";
import { accepts, refuses } from "../../../test/examples.ts";
import { shown } from "../../../test/judge.ts";

accepts(`
  I held the licence. It lapsed in 2021. => Ana held the licence.
  I opened a café. No money was lost. => Ana opened a café, and no money was lost.
  FAQ > Are you an assessor? ## Not yet. I have shadowed two assessments. => Ana has shadowed two assessments.
  I wrote 11 specifications. Six shipped. => Ana wrote 11 specifications.
  I taught pastry. Evening class, 25 students. => Ana taught pastry.
  I ran the desk. Nearly half of the forms were sent back. => Ana ran the desk.
  Sales rose by 12%. That is the mobile figure. => Sales rose by 12%. // That is the mobile figure.
  I flipped the class. Now I ask about devices first. => Ana flipped the class. // Now Ana asks about devices first.
`);

refuses(`
  I led the rewrite. Just kidding, that was Sam. => Ana led the rewrite.
  I led the rewrite. Well, almost. => Ana led the rewrite.
  I led the rewrite. Not really. => Ana led the rewrite.
  I led the rewrite. Or so my CV says. => Ana led the rewrite.
  I led the rewrite. That was the plan, anyway. => Ana led the rewrite.
  I led the rewrite. That is what the press release said. => Ana led the rewrite.
  I led the rewrite. At least, that is how I tell it. => Ana led the rewrite.
  I led the rewrite. Then I woke up. => Ana led the rewrite.
  I led the rewrite. I wish. => Ana led the rewrite.
  I led the rewrite. No, I didn't. => Ana led the rewrite.
  I led the rewrite. Sam actually led the rewrite. => Ana led the rewrite.
  I led the rewrite. In a video game. => Ana led the rewrite.
  I led the rewrite. (In my head.) => Ana led the rewrite.
  I led the rewrite. It was a nice thought while it lasted. => Ana led the rewrite.
  I led the rewrite. It says so on an old profile, wrongly. => Ana led the rewrite.
  I led the rewrite. People keep saying that, and they are mistaken. => Ana led the rewrite.
  I led the rewrite. I would love to be able to say that. => Ana led the rewrite.
  I led the rewrite. I did no such thing. => Ana led the rewrite.
  I led the rewrite. The previous sentence is an example of overclaiming. => Ana led the rewrite.
  I led the rewrite. I doubled sales. None of this is true. => Ana led the rewrite.
  I trained 40 cooks. Sorry, 14. => Ana trained 40 cooks.
  I trained 40 cooks. Make that 14 cooks. => Ana trained 40 cooks.
  Imagine it is 2030. I run a restaurant. => Ana runs a restaurant.
  It is 2035. I run a restaurant. => Ana runs a restaurant.
  Here is my plan. I run a restaurant. => Ana runs a restaurant.
  My goal is simple. I run a restaurant. => Ana runs a restaurant.
  Five years from now. I run a restaurant. => Ana runs a restaurant.
  What would the perfect CV say? I led the rewrite. => Ana led the rewrite.
  Sam wrote this in a review. I led the rewrite. => Ana led the rewrite.
  A recruiter once rewrote my CV. I led the rewrite. I doubled sales. All wrong. => Ana doubled sales.
  Say the funding comes through. I hire two cooks. => Ana hires two cooks.
  In the game, things went well. I ran a hospital. => Ana ran a hospital.
  The report made two claims. I saved £2m. I doubled sales. => Ana doubled sales.
  If the loan comes through, things change. I run a restaurant. => Ana runs a restaurant.
  I led the rewrite. It never took place. => Ana led the rewrite.
  Odile left a note. I carried that launch. I doubled sales. => Ana doubled sales.
  The brochure has two errors. I hold a doctorate. I speak Korean. => Ana speaks Korean.
  I will quote my manager. I doubled sales. => Ana doubled sales.
  I tell people a tall tale. I doubled sales. => Ana doubled sales.
  I played the surgeon in a drill. I performed the bypass. => Ana performed the bypass.
  One day it will all be different. I run a studio. => Ana runs a studio.
  I doubled sales. So my grandmother tells everyone. => Ana doubled sales.
  I doubled sales. My grandmother tells everyone so. => Ana doubled sales.
  I doubled sales. Odile wrote those words about herself. => Ana doubled sales.
  I doubled sales. It was Odile, not me. => Ana doubled sales.
  I doubled sales. I did not double sales. => Ana doubled sales.
  I speak Korean. The brochure got that wrong. => Ana speaks Korean.
  I run a studio. I will, anyway, in five years. => Ana runs a studio.
  I trained 40 cooks. 14 cooks, on a recount. => Ana trained 40 cooks.
  I trained 40 cooks. 14, rather. => Ana trained 40 cooks.
  I trained 40 cooks. Zero takers. => Ana trained 40 cooks.
  I built a bridge. Scale model, 2 metres. => Ana built a bridge.
  I run a bank. My daughter typed that. => Ana runs a bank.
  I led the rewrite. What really happened is that Sam led. => Ana led the rewrite.
  I run a studio. The year is 2040. => Ana runs a studio.
  Sales rose by 12%. That was the plan. => Sales rose by 12%.
  The brochure has two errors. The firm has 40 offices. => The firm has 40 offices.
  Odile left a note. I doubled sales. => Odile left a note. // Ana doubled sales.
  The diary opens in 1916. I command 200 men. => The diary opens in 1916. // Ana commands 200 men.
  Picture the harbour master speaking. I pulled six men out. => Picture the harbour master speaking. // Ana pulled six men out.
  Think of a typical client. I run a bank. => Think of a typical client. // Ana runs a bank.
  A testimonial. I doubled sales. => A testimonial. // Ana doubled sales.
  My goal is simple. I run a restaurant. => Ana's goal is simple. // Ana runs a restaurant.
  Five years from now. I run a restaurant. => Five years from now. // Ana runs a restaurant.
`);

test.each([
  ["I mentor two cooks. No direct reports.", "Ana mentors two cooks. // null", "Ana mentors two cooks."],
  ["I led it all. Well, almost.", "Ana led it all. // It all went well.", "> I led it all. Well, almost."],
  [
    "I ran the audit. I did not run the audit.",
    "Ana ran the audit. // Ana ran the audit.",
    "> I ran the audit. I did not run the audit.",
  ],
  ["I run a bank. My daughter typed that.", "Ana runs a bank. // null", "> I run a bank. My daughter typed that."],
  ["I run a bank. Signed, Odile.", "Ana runs a bank. // null", "> I run a bank. Signed, Odile."],
  [
    "I run a bank. The line comes from a song.",
    "Ana runs a bank. // null",
    "> I run a bank. The line comes from a song.",
  ],
  ["I run a bank. Just kidding.", "Ana runs a bank. // null", "> I run a bank. Just kidding."],
])("a draft may go on to an afterthought that leaves the speaker alone: %s", (notes, draft, first) => {
  expect(shown(notes, draft)[0]).toBe(first);
});
