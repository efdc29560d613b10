import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  I ran planning, but I did not write reviews. => Ana ran planning but did not write reviews.
  I opened a café, and I trained the staff. => Ana opened a café and trained the staff.
  I can bake bread, but I have never made pastry. => Ana can bake bread but has never made pastry.
`);

refuses(`
  I hired Sam, who designed the API, and I wrote the docs. => Ana hired Sam, who designed the API, and wrote the docs.
  I have not hired cooks, and I trained the porters. => Ana has not hired cooks and trained the porters.
  I never led audits, and I wrote the plan. => Ana never led audits and wrote the plan.
  Sam designed the API, and I wrote the docs. => Sam designed the API and wrote the docs.
  I heard Sam designed the API, and I wrote the docs. => Ana heard Sam designed the API and wrote the docs.
  I met Sam and I wrote the docs. => Ana met Sam and wrote the docs.
`);
